# Each folder includes only folders above it.
add_subdirectory(base)
add_subdirectory(search)
add_subdirectory(zuma)
add_subdirectory(puzzle)
add_subdirectory(words)
add_subdirectory(picture)
add_subdirectory(app)
add_subdirectory(cli)
