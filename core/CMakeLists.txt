find_package(TBB REQUIRED)
find_package(Threads REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(pugixml REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PNG REQUIRED)
find_package(zstd REQUIRED)

add_library(chaselab_core STATIC)
add_library(ChaseLab::core ALIAS chaselab_core)
chaselab_add_sources(chaselab_core ${CMAKE_CURRENT_SOURCE_DIR})
set_target_properties(chaselab_core PROPERTIES EXPORT_NAME core POSITION_INDEPENDENT_CODE ON)

target_compile_features(chaselab_core PUBLIC cxx_std_20)
target_include_directories(chaselab_core PUBLIC
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_compile_definitions(chaselab_core PRIVATE CHASELAB_VERSION="${PROJECT_VERSION}")

# Fused multiply-adds would make results depend on the instruction set.
target_compile_options(chaselab_core PUBLIC -ffp-contract=off)
# The first two change no result. They let the compiler vectorise square roots and selections.
target_compile_options(chaselab_core PRIVATE
    -fno-math-errno -fno-trapping-math -fno-semantic-interposition ${CHASELAB_CORE_FLAGS})

target_link_libraries(chaselab_core PRIVATE
    TBB::tbb Threads::Threads $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
# For importing levels.
target_link_libraries(chaselab_core PRIVATE pugixml::pugixml ZLIB::ZLIB zstd::libzstd_shared)
# For pictures.
target_link_libraries(chaselab_core PRIVATE PNG::PNG)

# The export templates are compiled in, so that the programs need no files beside them.
set(templates ${PROJECT_SOURCE_DIR}/resources/export)
set(embedded ${CMAKE_CURRENT_BINARY_DIR}/export_templates.cpp)
file(GLOB_RECURSE template_files CONFIGURE_DEPENDS ${templates}/*)
add_custom_command(OUTPUT ${embedded} VERBATIM
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${templates} -DOUTPUT=${embedded} -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
    DEPENDS ${template_files} ${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
target_sources(chaselab_core PRIVATE ${embedded})
set_source_files_properties(${embedded} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
