# Two libraries, neither with Qt: the simulation that games link, and the tools that only ChaseLab's own
# programs need. Keeping them apart keeps the tools' dependencies out of games.
function(chaselab_add_core_library target folder)
    add_library(${target} STATIC)
    chaselab_add_sources(${target} ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    target_link_libraries(${target} PRIVATE hwy::hwy $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
    target_include_directories(${target} SYSTEM PRIVATE ${UTF8CPP_INCLUDE_DIR})
    # Highway reads each of these several times, once for each instruction set.
    file(GLOB_RECURSE vector_sources ${folder}/*_simd.cpp)
    set_source_files_properties(${vector_sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    if(NOT MSVC)
        # These change no result. They let the compiler vectorise square roots and selections.
        target_compile_options(${target} PRIVATE -fno-math-errno -fno-trapping-math)
    endif()
    target_compile_options(${target} PRIVATE
        $<$<PLATFORM_ID:Linux>:-fno-semantic-interposition> ${CHASELAB_CORE_FLAGS})
    if(CMAKE_BUILD_TYPE STREQUAL Release AND NOT MSVC AND PROJECT_IS_TOP_LEVEL)
        chaselab_build_quickly(${target} warm -O1)
        chaselab_build_quickly(${target} cold -Og)
    endif()
endfunction()

# Optimising what seldom runs would make the first build much longer. Those sources need a target of their own,
# since a source with its own options is left out of a unity build.
function(chaselab_build_quickly target heat level)
    get_target_property(sources ${target} SOURCES)
    chaselab_take_sources(${heat} sources taken)
    set(part ${target}_${heat})
    add_library(${part} OBJECT ${taken})
    set_target_properties(${target} PROPERTIES SOURCES "${sources};$<TARGET_OBJECTS:${part}>")
    # Each batch reads the same headers and instantiates the same templates again.
    set_target_properties(${part} PROPERTIES POSITION_INDEPENDENT_CODE ON UNITY_BUILD_BATCH_SIZE 48)
    target_include_directories(${part} PRIVATE $<TARGET_PROPERTY:${target},INCLUDE_DIRECTORIES>)
    target_include_directories(${part} SYSTEM PRIVATE ${UTF8CPP_INCLUDE_DIR})
    target_compile_definitions(${part} PRIVATE $<TARGET_PROPERTY:${target},COMPILE_DEFINITIONS>)
    target_compile_options(${part} PRIVATE $<TARGET_PROPERTY:${target},COMPILE_OPTIONS> ${level})
endfunction()

find_package(TBB CONFIG QUIET)
find_package(Threads REQUIRED)
find_package(FastFloat REQUIRED)
find_package(hwy 1.0.3 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_path(UTF8CPP_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)

chaselab_add_core_library(chaselab_core engine)
chaselab_embed(chaselab_core behaviours behaviourTexts behaviours/behaviour_texts.h)
add_library(ChaseLab::core ALIAS chaselab_core)
set_target_properties(chaselab_core PROPERTIES EXPORT_NAME core)
# As a game's own build takes it, which shows a missing #include.
if(CHASELAB_CORE_FILE_BY_FILE)
    set_target_properties(chaselab_core PROPERTIES UNITY_BUILD OFF)
endif()
target_compile_features(chaselab_core PUBLIC cxx_std_20)
target_include_directories(chaselab_core PUBLIC
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_include_directories(chaselab_core PRIVATE engine)
target_compile_definitions(chaselab_core PRIVATE CHASELAB_VERSION="${PROJECT_VERSION}")
target_link_libraries(chaselab_core PRIVATE Threads::Threads $<BUILD_INTERFACE:FastFloat::fast_float>)
if(TBB_FOUND)
    target_link_libraries(chaselab_core PRIVATE TBB::tbb)
    target_compile_definitions(chaselab_core PRIVATE CHASELAB_TBB)
endif()
# Only these need ICU. As objects of their own, they stay out of a program that reads no file, and of libchaselab.
set(file_readers engine/io/scenario_files.cpp engine/io/text_files.cpp)
set_source_files_properties(${file_readers} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(CHASELAB_FILES)
    find_package(ICU REQUIRED COMPONENTS uc i18n data)
    target_link_libraries(chaselab_core PRIVATE ICU::i18n ICU::uc ICU::data)
else()
    set_source_files_properties(${file_readers} PROPERTIES HEADER_FILE_ONLY ON)
endif()
configure_file(${PROJECT_SOURCE_DIR}/cmake/ChaseLabConfig.cmake ${PROJECT_BINARY_DIR}/ChaseLabConfig.cmake @ONLY)
# GCC 12 drops the rounding of a pair of doubles to floats and back, once it has made one vector of them.
target_compile_options(chaselab_core PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)
# Fused multiply-adds would make results depend on the instruction set.
if(MSVC)
    target_compile_options(chaselab_core PUBLIC /fp:precise $<$<CXX_COMPILER_ID:Clang>:/clang:-ffp-contract=off>)
else()
    target_compile_options(chaselab_core PUBLIC -ffp-contract=off)
endif()
# The macros of windows.h would reach the other sources.
set_source_files_properties(engine/io/platform.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# The shared library has its own build of this one.
set_source_files_properties(engine/parallel/threads.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_compile_definitions(chaselab_core PRIVATE $<$<PLATFORM_ID:Windows>:CHASELAB_BUILDING_C_API>)
add_subdirectory(library)

if(NOT (CHASELAB_GUI OR CHASELAB_CLI OR CHASELAB_FUZZ))
    return()
endif()

find_package(pugixml REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PNG REQUIRED)

chaselab_add_core_library(chaselab_tools tools)
# Only the tools, and what links them, can include internal headers. The engine cannot include theirs.
target_include_directories(chaselab_tools PUBLIC engine tools)
target_link_libraries(chaselab_tools
    PUBLIC ChaseLab::core Threads::Threads
    PRIVATE ICU::uc pugixml::pugixml ZLIB::ZLIB PNG::PNG)
chaselab_link_c_library(chaselab_tools zstd zstd.h)
chaselab_link_c_library(chaselab_tools cgif cgif.h)
chaselab_link_c_library(chaselab_tools turbojpeg turbojpeg.h)
chaselab_link_c_library(chaselab_tools webp webp/decode.h)
chaselab_embed(chaselab_tools export exportTemplates export/templates.h)
