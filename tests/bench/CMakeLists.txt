find_package(benchmark REQUIRED)

add_executable(chaselab-bench)
chaselab_add_sources(chaselab-bench ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(chaselab-bench PRIVATE ChaseLab::core Qt6::Gui benchmark::benchmark)
