foreach(name commands export generate stream)
    marblewise_test(${name} USES marblewise_saves)
    target_compile_definitions(cli_${name}_test PRIVATE
        MARBLEWISE_CLI="$<TARGET_FILE:marblewise-cli>")
    add_dependencies(cli_${name}_test marblewise-cli)
endforeach()
