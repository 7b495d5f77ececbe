# Linking needs Clang: see the preset "fuzz". Other builds know the file so that it is linted.
add_library(fuzz_checks OBJECT EXCLUDE_FROM_ALL inputs.cpp)
target_link_libraries(fuzz_checks PUBLIC marblewise_paste)

if(MARBLEWISE_FUZZ)
    add_executable(fuzz_inputs)
    target_link_libraries(fuzz_inputs PRIVATE fuzz_checks)
    target_link_options(fuzz_inputs PRIVATE -fsanitize=fuzzer)
endif()
