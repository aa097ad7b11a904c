find_package(CLI11 2.1 REQUIRED)

add_executable(chaselab-cli)
chaselab_add_sources(chaselab-cli ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(chaselab-cli PRIVATE chaselab_tools CLI11::CLI11)
# It only parses and prints, so more optimising would only slow the build.
target_compile_options(chaselab-cli PRIVATE $<$<CONFIG:Release>:-O1>)
