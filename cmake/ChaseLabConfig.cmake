# find_package(ChaseLab) defines ChaseLab::core.
include(CMakeFindDependencyMacro)
find_dependency(Threads)
find_dependency(hwy)
if("@TBB_FOUND@")
    find_dependency(TBB CONFIG)
endif()
include("${CMAKE_CURRENT_LIST_DIR}/ChaseLabTargets.cmake")
