find_package(CLI11 2.1 REQUIRED)

chaselab_add_program(chaselab-cli ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(chaselab-cli PRIVATE chaselab_tools CLI11::CLI11)
chaselab_optimise_lightly(chaselab-cli) # It only parses and prints.
add_dependencies(chaselab-cli chaselab_shared) # The exports copy it.
