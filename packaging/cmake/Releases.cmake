# The headings of CHANGELOG.md, as in "## 1.0.0 (2026-12-25)", are the one list of releases. The
# first is the version that is being built.
set(changelog ${CMAKE_CURRENT_LIST_DIR}/../../CHANGELOG.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${changelog})
file(STRINGS ${changelog} headings REGEX "^## ")
foreach(heading IN LISTS headings)
    if(NOT heading MATCHES "^## ([0-9.]+) \\(([0-9]+-[0-9]+-[0-9]+)\\)$")
        message(FATAL_ERROR "CHANGELOG.md: \"${heading}\" is not \"## VERSION (YYYY-MM-DD)\".")
    endif()
    if(NOT DEFINED MARBLEWISE_VERSION)
        set(MARBLEWISE_VERSION ${CMAKE_MATCH_1})
    endif()
    string(APPEND MARBLEWISE_RELEASES "\n    <release version=\"${CMAKE_MATCH_1}\" date=\"${CMAKE_MATCH_2}\"/>")
endforeach()
