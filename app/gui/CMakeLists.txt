chaselab_add_program(chaselab ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(chaselab PRIVATE chaselab_ui)
set_target_properties(chaselab PROPERTIES WIN32_EXECUTABLE ON)
add_dependencies(chaselab chaselab_shared) # The exports copy it.
