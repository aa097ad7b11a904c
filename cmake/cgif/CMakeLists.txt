# Builds cgif from the sources in CGIF_SOURCE, for systems that have no package of it. Its own build needs Meson.
cmake_minimum_required(VERSION 3.25)
project(cgif LANGUAGES C)
add_library(cgif STATIC ${CGIF_SOURCE}/src/cgif.c ${CGIF_SOURCE}/src/cgif_raw.c)
target_include_directories(cgif PRIVATE ${CGIF_SOURCE}/inc)
set_target_properties(cgif PROPERTIES POSITION_INDEPENDENT_CODE ON)
install(TARGETS cgif)
install(FILES ${CGIF_SOURCE}/inc/cgif.h TYPE INCLUDE)
