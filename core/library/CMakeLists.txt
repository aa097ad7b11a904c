# libchaselab: the C API and the Godot extension in one file, linked from the engine's own objects. A game ships
# it, so it needs nothing but the system's C library. That is why it has the engine's threads, and not oneTBB's.
add_library(chaselab_shared SHARED ../engine/parallel/threads.cpp)
add_library(ChaseLab::c ALIAS chaselab_shared)
chaselab_add_sources(chaselab_shared ${CMAKE_CURRENT_SOURCE_DIR})
target_include_directories(chaselab_shared PRIVATE ../engine INTERFACE
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/core/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(chaselab_shared PRIVATE chaselab_core hwy::hwy Threads::Threads)
target_compile_definitions(chaselab_shared PRIVATE CHASELAB_BUILDING_C_API)

string(TOLOWER ${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR} platform)
string(REPLACE aarch64 arm64 platform ${platform})
string(REPLACE amd64 x86_64 platform ${platform})
string(REGEX REPLACE "^darwin.*" macos platform ${platform})
set_target_properties(chaselab_shared PROPERTIES OUTPUT_NAME chaselab EXPORT_NAME c
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/chaselab/${platform}
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/chaselab/${platform})
if(NOT PROJECT_IS_TOP_LEVEL)
    set_target_properties(chaselab_shared PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
if(MINGW)
    set_target_properties(chaselab_shared PROPERTIES PREFIX "")
    target_link_options(chaselab_shared PRIVATE -static -s)
elseif(APPLE)
    target_link_options(chaselab_shared PRIVATE LINKER:-dead_strip_dylibs)
elseif(LINUX)
    target_link_options(chaselab_shared PRIVATE LINKER:--as-needed,--gc-sections
        LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map
        "$<$<CONFIG:Release>:-s;-static-libstdc++;-static-libgcc>")
endif()
