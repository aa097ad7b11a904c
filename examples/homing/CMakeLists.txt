cmake_minimum_required(VERSION 3.25)
project(Homing LANGUAGES CXX)

# Uses an installed ChaseLab, or with -DCHASELAB_GIT_URL=..., builds it as part of this project.
if(CHASELAB_GIT_URL)
    include(FetchContent)
    FetchContent_Declare(ChaseLab GIT_REPOSITORY ${CHASELAB_GIT_URL} GIT_TAG main)
    FetchContent_MakeAvailable(ChaseLab)
else()
    find_package(ChaseLab 1.0 REQUIRED)
endif()

add_executable(homing main.cpp)
target_link_libraries(homing PRIVATE ChaseLab::core)
