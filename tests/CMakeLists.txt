find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

add_library(chaselab_test_support OBJECT)
chaselab_add_sources(chaselab_test_support ${CMAKE_CURRENT_SOURCE_DIR}/support)
target_link_libraries(chaselab_test_support PUBLIC chaselab_tools Qt6::Test rapidcheck)
if(CHASELAB_GUI)
    target_link_libraries(chaselab_test_support PUBLIC Qt6::Widgets)
endif()
if(NOT MSVC)
    # Optimising tests costs minutes of compiling and saves moments of running.
    target_compile_options(chaselab_test_support PUBLIC -O0)
    # Likewise, checking the tests' own arithmetic.
    target_compile_options(chaselab_test_support PUBLIC -fno-sanitize=undefined,float-cast-overflow)
endif()

set(programs $<TARGET_FILE_DIR:chaselab-cli>)
if(CMAKE_CROSSCOMPILING_EMULATOR AND NOT WIN32)
    # A program that an emulated test starts is outside the emulator, unless a script puts it back.
    set(programs ${CMAKE_CURRENT_BINARY_DIR}/emulated)
    list(JOIN CMAKE_CROSSCOMPILING_EMULATOR "' '" emulator)
    file(GENERATE OUTPUT ${programs}/chaselab-cli
        CONTENT "#!/bin/sh\nexec '${emulator}' '$<TARGET_FILE:chaselab-cli>' \"$@\"\n"
        FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
endif()
target_compile_definitions(chaselab_test_support PUBLIC
    CHASELAB_SOURCE_DIR="${PROJECT_SOURCE_DIR}" CHASELAB_BIN_DIR="${programs}")

# These suites need a POSIX shell, signals, resource limits or Linux's programs.
set(linux_only export_run_c export_run_godot export_run_code export_run_runtime godot_physics locale memory_cap
    output_files safe_saving window_safety)

set(CHASELAB_ONLY_SUITES "." CACHE STRING "Only the suites whose names match this are built")
set(CHASELAB_SKIPPED_SUITES "^$" CACHE STRING "The suites whose names match this are not built")
# These start first, so that no core idles at the end.
set(longest_suites "export_run|soak|catalogue|crowd_flow|monkey|window_studies|window_explain")

# One program for each folder, and one CTest entry for each *_test.cpp in it.
function(chaselab_add_suites folder)
    file(GLOB_RECURSE suites CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    if(NOT suites)
        return()
    endif()
    set(target chaselab-${folder}-tests)
    chaselab_add_program(${target} ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
    chaselab_use_qt(${target} QTest)
    target_link_libraries(${target} PRIVATE chaselab_test_support ${ARGN})
    foreach(suite IN LISTS suites)
        cmake_path(GET suite STEM name)
        string(REGEX REPLACE "_test$" "" subject ${name})
        if((NOT LINUX AND subject IN_LIST linux_only) OR NOT name MATCHES "${CHASELAB_ONLY_SUITES}"
            OR name MATCHES "${CHASELAB_SKIPPED_SUITES}")
            set_source_files_properties(${suite} PROPERTIES HEADER_FILE_ONLY ON SKIP_AUTOMOC ON)
            continue()
        endif()
        add_test(NAME ${folder}/${name} COMMAND ${target} ${name})
        # The limits only end a hang: no test may fail for being run slowly. Qt Test counts in milliseconds.
        set_tests_properties(${folder}/${name} PROPERTIES TIMEOUT 3600 ENVIRONMENT QTEST_FUNCTION_TIMEOUT=3600000)
        if(name MATCHES ${longest_suites})
            set_tests_properties(${folder}/${name} PROPERTIES COST 100)
        endif()
    endforeach()
endfunction()

chaselab_add_suites(core)
chaselab_add_suites(cli)
if(NOT CHASELAB_GUI)
    return()
endif()
chaselab_add_suites(ui chaselab_ui)
add_dependencies(chaselab-ui-tests chaselab)
