find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

add_library(chaselab_test_support OBJECT)
chaselab_add_sources(chaselab_test_support ${CMAKE_CURRENT_SOURCE_DIR}/support)
target_link_libraries(chaselab_test_support PUBLIC chaselab_tools Qt6::Test Qt6::Widgets rapidcheck)
# Optimising tests costs minutes of compiling and saves moments of running.
target_compile_options(chaselab_test_support PUBLIC -O0)
# Likewise, checking the tests' own arithmetic.
target_compile_options(chaselab_test_support PUBLIC -fno-sanitize=undefined,float-cast-overflow)
target_compile_definitions(chaselab_test_support PUBLIC
    CHASELAB_SOURCE_DIR="${PROJECT_SOURCE_DIR}" CHASELAB_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

# One program for each folder, and one CTest entry for each *_test.cpp in it.
function(chaselab_add_suites folder)
    file(GLOB_RECURSE suites CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    if(NOT suites)
        return()
    endif()
    set(target chaselab-${folder}-tests)
    add_executable(${target})
    chaselab_add_sources(${target} ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
    chaselab_use_qt(${target} QTest)
    target_link_libraries(${target} PRIVATE chaselab_test_support ${ARGN})
    foreach(suite IN LISTS suites)
        cmake_path(GET suite STEM name)
        add_test(NAME ${folder}/${name} COMMAND ${target} ${name})
        set_tests_properties(${folder}/${name} PROPERTIES TIMEOUT 300)
    endforeach()
endfunction()

chaselab_add_suites(core)
chaselab_add_suites(cli)
chaselab_add_suites(ui chaselab_ui)
add_dependencies(chaselab-ui-tests chaselab)
# The longest start first, so that no core idles at the end.
set_tests_properties(core/export_run_code_test ui/monkey_test ui/window_studies_test ui/window_explain_test
    PROPERTIES COST 100)
# CHASELAB_MONKEY_STEPS can ask for a long run. Qt Test counts in milliseconds.
set_tests_properties(ui/monkey_test PROPERTIES TIMEOUT 3600 ENVIRONMENT QTEST_FUNCTION_TIMEOUT=3600000)
