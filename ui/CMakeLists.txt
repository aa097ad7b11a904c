add_library(chaselab_ui STATIC)
chaselab_add_sources(chaselab_ui ${CMAKE_CURRENT_SOURCE_DIR})
chaselab_use_qt(chaselab_ui QtWidgets)
chaselab_optimise_lightly(chaselab_ui) # The window's time goes in Qt and in core.
# Each batch reads Qt's headers again, and none need wait for the core.
set_target_properties(chaselab_ui PROPERTIES UNITY_BUILD_BATCH_SIZE 80 AUTOGEN_ORIGIN_DEPENDS OFF)
target_link_libraries(chaselab_ui PUBLIC chaselab_tools Qt6::Widgets)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB bundled CONFIGURE_DEPENDS ${resources}/lessons/*.chase ${resources}/templates/*.chase
    ${resources}/examples/*.rule ${resources}/icons/*.png)
qt_add_resources(chaselab_ui bundled PREFIX / BASE ${resources} FILES ${bundled})
