# The engine and its C API as one WebAssembly file. It is a project of its own, since it needs another compiler.
cmake_minimum_required(VERSION 3.25)
cmake_path(SET root NORMALIZE ${CMAKE_CURRENT_SOURCE_DIR}/../..)
set(CMAKE_TOOLCHAIN_FILE ${root}cmake/toolchains/wasm.cmake)
project(ChaseLabWeb LANGUAGES CXX)
include(${root}cmake/targets.cmake)
file(STRINGS ${root}CMakeLists.txt version REGEX "^project")
string(REGEX MATCH "[0-9.]+" version "${version}")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 30)
include_directories(${root} ${root}core/include ${root}core/engine)
add_compile_definitions(NDEBUG HWY_COMPILE_ONLY_STATIC CHASELAB_VERSION="${version}")
# The libraries that the engine uses are only headers, so the host's serve. They come after WASI's own.
add_compile_options("SHELL:-idirafter /usr/include" "SHELL:-idirafter /usr/include/utf8cpp"
    "SHELL:-include ${CMAKE_CURRENT_SOURCE_DIR}/no_threads.h"
    -msimd128 -mbulk-memory -mnontrapping-fptoint -ffp-contract=off -fno-math-errno -fignore-exceptions -w
    "SHELL:-Xclang -fmerge-functions")

file(GLOB_RECURSE hot CONFIGURE_DEPENDS ${root}core/engine/*.cpp)
# Files and threads are at the engine's edge, and edge.cpp takes their place.
list(FILTER hot EXCLUDE REGEX "/engine/(io/[^j][a-z_]*|parallel/thread[a-z_]*)\\.cpp$")
chaselab_take_sources(cold hot cold)
# These run in every tick, but not for every body of a horde. Here their size matters more.
set(warm ${hot})
set(seldom "capi/|group/|side/|sim/|text/|target/|parallel/|nav/(maze_walk|refuge|regions)")
string(APPEND seldom "|tick/(driving|fights|resolve|ring_places|scoring|spawning|surveys)")
string(APPEND seldom "|world/(clear_places|generators|kinds|open_area|profile|wall_grid|wall_strokes)")
list(FILTER warm INCLUDE REGEX "/engine/(${seldom})")
list(FILTER warm EXCLUDE REGEX "_simd\\.cpp$")
list(REMOVE_ITEM hot ${warm})
set(vector_sources ${hot})
list(FILTER vector_sources INCLUDE REGEX "_simd\\.cpp$")
set_source_files_properties(${vector_sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_library(warm OBJECT ${warm})
target_compile_options(warm PRIVATE -Oz)
add_library(cold OBJECT ${cold})
target_compile_options(cold PRIVATE -Oz)
chaselab_embed(cold behaviours behaviourTexts behaviours/behaviour_texts.h)

add_executable(chaselab ${hot} edge.cpp)
set_target_properties(chaselab PROPERTIES SUFFIX .wasm)
target_compile_options(chaselab PRIVATE -O2)
target_link_libraries(chaselab PRIVATE warm cold)
set(header ${root}core/include/chaselab/c.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
file(STRINGS ${header} calls REGEX "^CHASE_API")
string(REGEX MATCHALL "chase_[a-z_]+" calls "${calls}")
list(APPEND calls malloc free __stack_pointer)
list(TRANSFORM calls PREPEND "LINKER:--export=")
# edge.cpp says why.
target_link_options(chaselab PRIVATE
    LINKER:--wrap=_ZNSt3__220__d2fixed_buffered_nEPcS0_dj,--wrap=_ZNSt3__218__d2exp_buffered_nEPcS0_dj)
# With the stack first, an overflow is a trap and spoils no data.
target_link_options(chaselab PRIVATE -mexec-model=reactor -fuse-ld=lld ${calls}
    LINKER:--strip-all,--compress-relocations,--stack-first,-z,stack-size=2097152,-Map=chaselab.map)
