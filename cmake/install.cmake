# What `cmake --install` puts in place, and the Debian package of the programs.
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/ChaseLab)
write_basic_package_version_file(${PROJECT_BINARY_DIR}/ChaseLabConfigVersion.cmake
    COMPATIBILITY AnyNewerVersion)
install(TARGETS chaselab_core chaselab_shared EXPORT ChaseLabTargets COMPONENT library)
install(DIRECTORY core/include/ TYPE INCLUDE COMPONENT library)
install(EXPORT ChaseLabTargets NAMESPACE ChaseLab:: DESTINATION ${package_folder} COMPONENT library)
install(FILES ${PROJECT_BINARY_DIR}/ChaseLabConfig.cmake ${PROJECT_BINARY_DIR}/ChaseLabConfigVersion.cmake
    DESTINATION ${package_folder} COMPONENT library)

# Fills in a template, and compresses it as Debian asks: at level 9, with no time stamp.
function(chaselab_install_compressed template destination)
    if(NOT UNIX)
        return()
    endif()
    cmake_path(GET template FILENAME name)
    set(filled ${PROJECT_BINARY_DIR}/compressed/${name})
    configure_file(${template} ${filled} @ONLY)
    execute_process(COMMAND gzip -9nf ${filled})
    install(FILES ${filled}.gz DESTINATION ${destination} COMPONENT programs)
endfunction()

function(chaselab_install_program name)
    install(TARGETS ${name} COMPONENT programs)
    chaselab_install_compressed(resources/man/${name}.1 ${CMAKE_INSTALL_MANDIR}/man1)
endfunction()

set(share ${CMAKE_INSTALL_DATADIR})
if(CHASELAB_CLI)
    chaselab_install_program(chaselab-cli)
    # The engine for games, for every platform that it has been built for. The exports look for it there.
    install(DIRECTORY ${PROJECT_BINARY_DIR}/lib/chaselab DESTINATION lib COMPONENT programs)
    install(TARGETS chaselab_shared LIBRARY DESTINATION lib COMPONENT programs RUNTIME COMPONENT programs)
    install(FILES core/include/chaselab/c.h DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/chaselab COMPONENT programs)
    install(FILES LICENSE DESTINATION ${share}/doc/chaselab RENAME copyright COMPONENT programs)
    install(FILES README.md CHANGELOG.md DESTINATION ${share}/doc/chaselab COMPONENT programs)
    install(DIRECTORY docs DESTINATION ${share}/doc/chaselab COMPONENT programs)
    # The window has its own copies built in. These are for the command line, as is the example level.
    install(DIRECTORY resources/lessons resources/levels DESTINATION ${share}/chaselab COMPONENT programs)
endif()
if(NOT CHASELAB_GUI)
    return()
endif()
chaselab_install_program(chaselab)
install(FILES resources/desktop/chaselab.desktop DESTINATION ${share}/applications COMPONENT programs)
install(FILES resources/desktop/chaselab.xml DESTINATION ${share}/mime/packages COMPONENT programs)
install(FILES resources/icons/chaselab.svg DESTINATION ${share}/icons/hicolor/scalable/apps COMPONENT programs)
install(FILES resources/icons/chaselab.png DESTINATION ${share}/icons/hicolor/256x256/apps COMPONENT programs)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME chaselab)
# Lintian wants an e-mail address here, and the project has none.
set(CPACK_PACKAGE_CONTACT "The ChaseLab contributors")
string(TIMESTAMP package_date "%a, %d %b %Y %H:%M:%S +0000" UTC)
chaselab_install_compressed(resources/desktop/changelog ${share}/doc/chaselab)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "workbench for chasing enemies in 2D games")
set(CPACK_PACKAGE_DESCRIPTION
    "Watch how an enemy or a homing shot will chase, learn why it misses, tune it,
and export the result as code for a game.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};ChaseLab;programs;/")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Qt loads its platform plugin and its fonts at run time, so no scan of the binaries finds them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-dejavu-core")
include(CPack)
