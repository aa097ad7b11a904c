# Settings that every ChaseLab target shares.

# Adds every source and header under `folder` to `target`, with the project's warnings.
function(chaselab_add_sources target folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    target_sources(${target} PRIVATE ${sources})
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
    # Designated initialisers leave defaulted fields out on purpose.
    target_compile_options(${target} PRIVATE
        -Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Wno-missing-field-initializers
        $<$<BOOL:${CHASELAB_WERROR}>:-Werror>)
endfunction()

# Runs moc for `target`, and precompiles the Qt `modules` unless the build is a unity build.
function(chaselab_use_qt target)
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    if(NOT CMAKE_UNITY_BUILD)
        list(TRANSFORM ARGN REPLACE "(.+)" "<\\1>" OUTPUT_VARIABLE headers)
        target_precompile_headers(${target} PRIVATE ${headers})
    endif()
endfunction()
