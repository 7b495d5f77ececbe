# What `cmake --install` and the Debian package hold.
set(id org.marblewise.Marblewise)
install(TARGETS marblewise marblewise-cli BUNDLE DESTINATION .)
add_custom_target(installed ALL DEPENDS marblewise marblewise-cli)
install(FILES README.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)
install(FILES LICENSE TYPE DOC RENAME copyright)

if(NOT UNIX OR APPLE)
    return()
endif()

install(FILES packaging/linux/${id}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
configure_file(packaging/linux/${id}.metainfo.xml.in ${id}.metainfo.xml @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/${id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES packaging/linux/${id}.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES resources/icons/marblewise.svg
    DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps RENAME ${id}.svg)

# install_output(NAME DESTINATION COMMAND...) installs what the command prints, in English.
function(install_output name destination)
    set(file ${PROJECT_BINARY_DIR}/generated/${name})
    if(name MATCHES "\\.gz$")
        set(packing | gzip -9n) # -n leaves out the time, so that packages are reproducible.
    endif()
    add_custom_command(OUTPUT ${file} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
        DEPENDS marblewise-cli CHANGELOG.md packaging/linux/marblewise.6
        COMMAND ${CMAKE_COMMAND} -E env LANGUAGE=en LC_ALL=C.UTF-8 ${ARGN} ${packing} > ${file})
    add_custom_target(generate_${name} DEPENDS ${file})
    add_dependencies(installed generate_${name})
    install(FILES ${file} DESTINATION ${destination})
endfunction()

file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/generated)
set(cli $<TARGET_FILE:marblewise-cli>)
set(data ${CMAKE_INSTALL_DATADIR})
install_output(changelog.gz ${CMAKE_INSTALL_DOCDIR} cat CHANGELOG.md)
install_output(marblewise.6.gz ${CMAKE_INSTALL_MANDIR}/man6 cat packaging/linux/marblewise.6)
install_output(marblewise-cli.6.gz ${CMAKE_INSTALL_MANDIR}/man6 ${cli} man-page)
install_output(marblewise-cli ${data}/bash-completion/completions ${cli} completion bash)
install_output(_marblewise-cli ${data}/zsh/vendor-completions ${cli} completion zsh)
install_output(marblewise-cli.fish ${data}/fish/vendor_completions.d ${cli} completion fish)

# What is loaded at run time does not show as a linked library, so it comes from the package list.
set(MARBLEWISE_LOADED_PACKAGES "" CACHE STRING "What `packaging/dev package` finds in packages.txt")
set(CPACK_DEBIAN_PACKAGE_DEPENDS ${MARBLEWISE_LOADED_PACKAGES})
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS qml6-module-qtmultimedia)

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
