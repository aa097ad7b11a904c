# Sourced by scripts/platforms and scripts/build-libraries: gets the libraries of each leg into $work/LEG-root, once.

readonly work=$PWD/build/platforms
readonly -a CONDA_PACKAGES=(
    gxx_linux-64 qt6-main libgl-devel tbb-devel libhwy nlohmann_json cli11 utfcpp fast_float pugixml zlib zstd
    libpng libjpeg-turbo libwebp-base icu
)
# A cross build runs this system's moc.
readonly -a HOST_QT=(-DQT_HOST_PATH=/usr -DQT_HOST_PATH_CMAKE_DIR=/usr/lib/x86_64-linux-gnu/cmake)
readonly windows_icu=$work/windows-icu/Library
readonly -a MINGW=(
    --toolchain "$PWD/cmake/toolchains/mingw.cmake"
    -DCMAKE_FIND_ROOT_PATH="$work/windows-root/usr;$work/windows-root/usr/x86_64-w64-mingw32;$windows_icu"
)

# Runs apt-get for another ARCHITECTURE, and with source packages, on lists of its own. The system stays as it is.
# Usage: separate_apt ARCHITECTURE ARGUMENTS...
separate_apt() {
    local state=$work/apt-$1
    local -a apt=(apt-get -qq -o "APT::Architecture=$1" -o "APT::Architectures=$1" -o "Dir::State=$state"
        -o "Dir::State::status=/dev/null" -o "Dir::Cache=$state" -o "Dir::Etc::SourceList=$state/sources.list"
        -o "Dir::Etc::SourceParts=/dev/null" -o "APT::Sandbox::User=$(id -un)"
        -o "APT::Default-Release=/^bookworm/")
    mkdir -p "$state"/{lists,archives}/partial
    {
        apt-get indextargets --format 'deb $(REPO_URI) $(RELEASE) main' 'Origin: Debian'
        apt-get indextargets --format "$(printf '%s $(REPO_URI) %s main\n' deb trixie deb-src bookworm deb-src trixie)" \
            'Origin: Debian' 'Codename: bookworm'
    } | sort -u >"$state/sources.list"
    "${apt[@]}" update
    (cd "$state/archives" && "${apt[@]}" "${@:2}")
}

# Unpacks packages, and all that they depend on, into a folder.
# Usage: unpack_packages ARCHITECTURE FOLDER PACKAGES...
unpack_packages() {
    local archives=$work/apt-$1/archives package
    if [[ $(cat "$2/unpacked" 2>/dev/null) == "${*:3}" ]]; then
        return
    fi
    rm -rf "$archives"
    separate_apt "$1" install -y --download-only --no-install-recommends "${@:3}"
    mkdir -p "$2"
    for package in "$archives"/*.deb; do
        dpkg-deb --extract "$package" "$2"
    done
    echo "${*:3}" >"$2/unpacked"
}

# Debian 12's QEMU refuses the call with which Qt starts a process. Debian 13's is linked statically.
unpack_qemu() {
    if [[ ! -d $work/qemu ]]; then
        rm -rf "$work/apt-amd64/archives"
        separate_apt amd64 download qemu-user/trixie
        dpkg-deb --extract "$work"/apt-amd64/archives/qemu-user_*.deb "$work/qemu"
    fi
}

# Unpacks source packages, each into $work/sources/NAME.
# Usage: unpack_sources NAME/RELEASE...
unpack_sources() {
    local sources=$work/sources archives=$work/apt-amd64/archives package
    local -a missing=()
    for package in "$@"; do
        [[ -d $sources/${package%/*} ]] || missing+=("$package")
    done
    if ((${#missing[@]} == 0)); then
        return
    fi
    rm -rf "$archives"
    separate_apt amd64 source --download-only --only-source "${missing[@]}"
    mkdir -p "$sources"
    for package in "${missing[@]%/*}"; do
        dpkg-source -q --no-copy --extract "$archives/$package"_*.dsc "$sources/$package"
    done
}

# Builds a static library for a leg. The tests spend little time in these, so none is optimised.
# Usage: build_library LEG NAME FOLDER_OF_ITS_CMAKELISTS CMAKE_OPTIONS...
build_library() {
    local build=$work/$1-libraries/$2
    if [[ -e $build/installed ]]; then
        return
    fi
    echo "Building $2"
    cmake -S "$3" -B "$build" -G Ninja --no-warn-unused-cli -Wno-dev -DCMAKE_INSTALL_PREFIX="$work/$1-root/usr" \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_{C,CXX}_FLAGS_RELEASE="-O0 -DNDEBUG -w" \
        -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF "${@:4}" >/dev/null
    cmake --build "$build" -- --quiet
    cmake --install "$build" >/dev/null
    touch "$build/installed"
}

build_windows_engine_libraries() {
    unpack_packages amd64 "$work/windows-root" "${HEADER_PACKAGES[@]}" libz-mingw-w64-dev
    unpack_sources highway/bookworm
    build_library windows highway "$work/sources/highway" "${MINGW[@]}" -DHWY_ENABLE_{CONTRIB,EXAMPLES,TESTS}=OFF
}

build_windows_libraries() {
    build_windows_engine_libraries
    unpack_sources {qt6-base,pugixml,libzstd,libpng1.6,libjpeg-turbo,libwebp}/bookworm {cgif,rapidcheck}/trixie
    local sources=$work/sources
    # Debian has no ICU for MinGW, and building one takes a second build for the host.
    if [[ ! -d $windows_icu ]]; then
        micromamba create --yes --quiet --prefix "${windows_icu%/*}" --platform win-64 --override-channels \
            --channel conda-forge icu
    fi
    # The tests need only Qt Core and Qt Test.
    build_library windows qt "$sources/qt6-base" "${MINGW[@]}" "${HOST_QT[@]}" \
        -DQT_BUILD_{EXAMPLES,TESTS}=OFF -DQT_USE_DEFAULT_CMAKE_OPTIMIZATION_FLAGS=ON \
        -DFEATURE_{gui,widgets,network,sql,xml,dbus,concurrent,pkg_config,zstd,system_zlib}=OFF \
        -DFEATURE_{animation,mimetype,itemmodel,future,filesystemwatcher,islamiccivilcalendar,jalalicalendar}=OFF
    build_library windows pugixml "$sources/pugixml" "${MINGW[@]}"
    build_library windows zstd "$sources/libzstd/build/cmake" "${MINGW[@]}" \
        -DZSTD_{BUILD_SHARED,BUILD_PROGRAMS,LEGACY_SUPPORT}=OFF
    build_library windows png "$sources/libpng1.6" "${MINGW[@]}" -DPNG_{SHARED,TESTS,EXECUTABLES}=OFF
    build_library windows turbojpeg "$sources/libjpeg-turbo" "${MINGW[@]}" -DENABLE_SHARED=OFF -DWITH_SIMD=OFF
    build_library windows webp "$sources/libwebp" "${MINGW[@]}" -DWEBP_{ENABLE_SIMD,USE_THREAD}=OFF \
        -DWEBP_BUILD_{ANIM_UTILS,CWEBP,DWEBP,GIF2WEBP,IMG2WEBP,VWEBP,WEBPINFO,LIBWEBPMUX,WEBPMUX,EXTRAS}=OFF
    build_library windows cgif cmake/cgif "${MINGW[@]}" -DCGIF_SOURCE="$sources/cgif"
    build_library windows rapidcheck "$sources/rapidcheck" "${MINGW[@]}" -DCMAKE_UNITY_BUILD=ON
}
