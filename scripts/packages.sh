# Sourced by the other scripts: the Debian 12 packages that each job needs, and a way to install them.

readonly -a HEADER_PACKAGES=(nlohmann-json3-dev libcli11-dev libutfcpp-dev libfast-float-dev)
readonly -a LIBRARY_PACKAGES=(
    "${HEADER_PACKAGES[@]}" qt6-base-dev libtbb-dev libhwy-dev libpugixml-dev zlib1g-dev libzstd-dev libcgif-dev
    libpng-dev libturbojpeg0-dev libwebp-dev libicu-dev
)
readonly -a BUILD_PACKAGES=("${LIBRARY_PACKAGES[@]}" g++ cmake ninja-build qt6-qpa-plugins libgl-dev fonts-dejavu-core)
readonly -a WEB_PACKAGES=(
    "${HEADER_PACKAGES[@]}" libhwy-dev cmake ninja-build clang-19 lld-19 libc++-19-dev-wasm32
    libclang-rt-19-dev-wasm32 wasi-libc
)
# The export tests run generated code for real.
readonly -a TEST_PACKAGES=(librapidcheck-dev locales nodejs node-typescript mono-mcs chromium)
readonly -a GODOT_EDITOR_PACKAGES=(patchelf)
readonly -a BENCH_PACKAGES=(libbenchmark-dev librecast-dev nodejs)
readonly -a CHECK_PACKAGES=(git ccache clang-format clang-tidy python3 dpkg-dev file)

install_missing() {
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not a Debian system. The build needs the equivalents of: $*" >&2
        return
    fi
    local -a missing=() as_root=()
    local package
    for package in "$@"; do
        if ! dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed'; then
            missing+=("$package")
        fi
    done
    if ((${#missing[@]} == 0)); then
        return
    fi
    if ((EUID != 0)); then
        as_root=(sudo)
    fi
    echo "Installing missing packages: ${missing[*]}"
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}"
}
