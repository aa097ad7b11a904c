find_package(CLI11 2.1 REQUIRED)

add_executable(chaselab-cli)
chaselab_add_sources(chaselab-cli ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(chaselab-cli PRIVATE ChaseLab::core CLI11::CLI11)
