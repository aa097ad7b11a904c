# One libFuzzer program for each NAME_fuzz.cpp, called chaselab-NAME-fuzz. The `fuzz` preset instruments
# the library. Starting inputs are in seeds/NAME; give a scratch folder first, for the inputs it finds:
#   build/fuzz/bin/chaselab-track-fuzz -max_total_time=60 "$(mktemp -d)" tests/fuzz/seeds/track
if(NOT CMAKE_CXX_COMPILER_ID MATCHES "Clang")
    message(FATAL_ERROR "CHASELAB_FUZZ needs Clang: use the fuzz preset")
endif()

file(GLOB fuzzers CONFIGURE_DEPENDS *_fuzz.cpp)
foreach(source IN LISTS fuzzers)
    cmake_path(GET source STEM name)
    string(REPLACE "_" "-" target chaselab-${name})
    add_executable(${target} ${source})
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
    target_link_libraries(${target} PRIVATE chaselab_tools)
    target_link_options(${target} PRIVATE -fsanitize=fuzzer)
endforeach()
