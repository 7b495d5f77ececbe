# What `cmake --install` and the Debian package hold.
set(id org.marblewise.Marblewise)
install(TARGETS marblewise marblewise-cli BUNDLE DESTINATION .)
install(TARGETS marblewise-pictures DESTINATION ${CMAKE_INSTALL_LIBDIR}/marblewise)
install(FILES README.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)
install(FILES LICENSE TYPE DOC RENAME copyright)

if(NOT UNIX OR APPLE)
    return()
endif()

install(FILES packaging/linux/${id}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES packaging/linux/${id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES packaging/linux/${id}.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES resources/icons/marblewise.svg
    DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps RENAME ${id}.svg)

function(install_compressed source destination)
    cmake_path(GET source FILENAME name)
    set(packed ${PROJECT_BINARY_DIR}/compressed/${name}.gz)
    # -n leaves out the time, so that packages are reproducible.
    add_custom_command(OUTPUT ${packed} DEPENDS ${source}
        COMMAND gzip -9nc ${PROJECT_SOURCE_DIR}/${source} > ${packed})
    add_custom_target(compress_${name} ALL DEPENDS ${packed})
    install(FILES ${packed} DESTINATION ${destination})
endfunction()

file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/compressed)
install_compressed(packaging/linux/marblewise.6 ${CMAKE_INSTALL_MANDIR}/man6)
install_compressed(packaging/linux/marblewise-cli.6 ${CMAKE_INSTALL_MANDIR}/man6)
install_compressed(packaging/debian/changelog ${CMAKE_INSTALL_DOCDIR})

# What is loaded at run time does not show as a linked library, so it comes from the package list.
file(STRINGS packaging/packages.txt list_lines REGEX "^[^#]")
list(FIND list_lines "[test]" end_of_run)
list(SUBLIST list_lines 0 ${end_of_run} loaded)
list(FILTER loaded INCLUDE REGEX "^(qml6-|fonts-|qt6-image-formats|qt6-translations|qt6-wayland|shared-mime)")
list(REMOVE_ITEM loaded qml6-module-qtmultimedia)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS qml6-module-qtmultimedia)
list(JOIN loaded ", " CPACK_DEBIAN_PACKAGE_DEPENDS)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME marblewise)
set(CPACK_PACKAGE_CONTACT "The Marblewise authors <marblewise@marblewise.example>"
    CACHE STRING "The maintainer that the package names")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "play and solve Zuma and Ball Sort puzzles")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Marblewise finds the shortest solution of a Zuma, Ball Sort or Water Sort
puzzle, proves that it is the shortest, plays it back and exports it as
pictures. It reads puzzles from pasted text and from phone screenshots.")
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
include(CPack)
