# Settings that every ChaseLab target shares.

# Adds every source and header under `folder` to `target`, with the project's warnings.
function(chaselab_add_sources target folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    target_sources(${target} PRIVATE ${sources})
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
    if(MSVC)
        # Doubles and sizes are narrowed on purpose.
        target_compile_options(${target} PRIVATE /W3 /wd4244 /wd4267 /wd4305
            /utf-8 /permissive- /bigobj /Zc:__cplusplus /Zc:preprocessor $<$<BOOL:${CHASELAB_WERROR}>:/WX>)
    else()
        # Designated initialisers leave defaulted fields out on purpose.
        target_compile_options(${target} PRIVATE
            -Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Wno-missing-field-initializers
            $<$<BOOL:${CHASELAB_WERROR}>:-Werror>)
        # Vector loops join conditions with & and |, which do not branch. Some vectorise only at -O2 and above.
        target_compile_options(${target} PRIVATE
            "$<$<CXX_COMPILER_ID:Clang,AppleClang>:-Wno-bitwise-instead-of-logical;-Wno-pass-failed>")
        # GCC 12 sees overlaps in sums of strings where there are none (its bug 105329).
        target_compile_options(${target} PRIVATE
            $<$<AND:$<CXX_COMPILER_ID:GNU>,$<VERSION_LESS:$<CXX_COMPILER_VERSION>,13>>:-Wno-restrict>)
    endif()
    if(WIN32)
        target_compile_definitions(${target} PRIVATE NOMINMAX _CRT_SECURE_NO_WARNINGS)
    endif()
    if(MINGW)
        # GCC does not align the stack for AVX on Windows, but spills as if it did.
        target_compile_options(${target} PRIVATE
            "$<$<CXX_COMPILER_ID:GNU>:-Wa,-mbig-obj;-Wa,-muse-unaligned-vector-move>")
    endif()
endfunction()

# A program made of the sources in `folder`. On Windows it gets UTF-8 for its arguments and file names, and as
# much stack as elsewhere.
function(chaselab_add_program target folder)
    add_executable(${target})
    chaselab_add_sources(${target} ${folder})
    if(MSVC)
        target_sources(${target} PRIVATE ${PROJECT_SOURCE_DIR}/resources/windows/program.manifest)
        target_link_options(${target} PRIVATE /STACK:8388608)
    elseif(MINGW)
        target_sources(${target} PRIVATE ${PROJECT_SOURCE_DIR}/resources/windows/program.rc)
        target_link_options(${target} PRIVATE LINKER:--stack,8388608)
    endif()
endfunction()

# Optimises a release of `target` only a little, where more would only slow the build.
function(chaselab_optimise_lightly target)
    if(NOT MSVC)
        target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-Og>)
    endif()
endfunction()

# Compiles in a folder of resources, so that programs need no files beside them.
function(chaselab_embed target folder function header)
    cmake_path(SET source NORMALIZE ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../resources/${folder})
    set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embed.cmake)
    set(output ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${source}/*)
    add_custom_command(OUTPUT ${output} VERBATIM DEPENDS ${files} ${script}
        COMMAND ${CMAKE_COMMAND} -DFOLDER=${source} -DFUNCTION=${function} -DHEADER=${header} -DOUTPUT=${output}
            -P ${script})
    target_sources(${target} PRIVATE ${output})
    set_source_files_properties(${output} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

# Moves the sources of a `heat` from the list `all` to the list `taken`. No tick and no crowd's frame spends time in
# either kind. The warm ones serve a game's calls, read large files or watch many runs. Take those first.
function(chaselab_take_sources heat all taken)
    set(warm "engine/((capi|text)/.*|io/json|sim/(inputs|saved_state|simulation_inputs)|world/generators)"
        "tools/(analysis|import|output|run)/.*")
    set(cold "engine/(behaviours|inspect|io|lang|params|scenario)/.*" "tools/(arrange|editing|export|states)/.*")
    list(JOIN ${heat} "|" paths)
    set(matched ${${all}})
    list(FILTER matched INCLUDE REGEX "/core/(${paths})\\.cpp$")
    list(FILTER matched EXCLUDE REGEX "(_simd|/interpreter)\\.cpp$")
    list(FILTER matched EXCLUDE REGEX "/run/(fight_frame|frame_maker|stacks|state_batches|trails)\\.cpp$")
    list(REMOVE_ITEM ${all} ${matched})
    set(${all} ${${all}} PARENT_SCOPE)
    set(${taken} ${matched} PARENT_SCOPE)
endfunction()

# Links a C library that has no CMake package, or one that differs from system to system.
function(chaselab_link_c_library target name header)
    string(TOUPPER ${name} prefix)
    find_library(${prefix}_LIBRARY ${name} REQUIRED)
    find_path(${prefix}_INCLUDE_DIR ${header} REQUIRED)
    target_link_libraries(${target} PRIVATE ${${prefix}_LIBRARY})
    target_include_directories(${target} SYSTEM PRIVATE ${${prefix}_INCLUDE_DIR})
endfunction()

# Runs moc for `target`, and precompiles the Qt `modules` unless the build is a unity build.
function(chaselab_use_qt target)
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    if(NOT CMAKE_UNITY_BUILD)
        list(TRANSFORM ARGN REPLACE "(.+)" "<\\1>" OUTPUT_VARIABLE headers)
        target_precompile_headers(${target} PRIVATE ${headers})
    endif()
endfunction()
