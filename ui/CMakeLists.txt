add_library(chaselab_ui STATIC)
chaselab_add_sources(chaselab_ui ${CMAKE_CURRENT_SOURCE_DIR})
chaselab_use_qt(chaselab_ui QtWidgets)
# The window's time goes in Qt and in core, so more optimising here would only slow the build.
target_compile_options(chaselab_ui PRIVATE $<$<CONFIG:Release>:-O1>)
target_link_libraries(chaselab_ui PUBLIC chaselab_tools Qt6::Widgets)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB bundled CONFIGURE_DEPENDS ${resources}/lessons/*.chase ${resources}/templates/*.chase
    ${resources}/examples/*.rule ${resources}/icons/*.png)
qt_add_resources(chaselab_ui bundled PREFIX / BASE ${resources} FILES ${bundled})
