foreach(name commands export stream)
    marblewise_test(${name} USES marblewise_saves)
foreach(name commands generate stream)
    marblewise_test(${name} USES marblewise_puzzle)
    target_compile_definitions(cli_${name}_test PRIVATE
        MARBLEWISE_CLI="$<TARGET_FILE:marblewise-cli>")
    add_dependencies(cli_${name}_test marblewise-cli)
endforeach()
