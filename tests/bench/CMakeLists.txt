find_package(benchmark REQUIRED)

add_executable(chaselab-bench)
chaselab_add_sources(chaselab-bench ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(chaselab-bench PRIVATE chaselab_ui benchmark::benchmark)
target_compile_definitions(chaselab-bench PRIVATE CHASELAB_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# DetourCrowd is only a peer to measure against. Debian's package has no CMake file.
find_library(DETOUR_LIBRARY Detour REQUIRED)
find_library(DETOUR_CROWD_LIBRARY DetourCrowd REQUIRED)
target_link_libraries(chaselab-bench PRIVATE ${DETOUR_CROWD_LIBRARY} ${DETOUR_LIBRARY})
