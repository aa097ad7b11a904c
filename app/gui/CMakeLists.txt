add_executable(chaselab)
chaselab_add_sources(chaselab ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(chaselab PRIVATE chaselab_ui)
