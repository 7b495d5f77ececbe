# The real window on a virtual X server, driven by a real pointer and keyboard.
find_program(XVFB_RUN xvfb-run)
find_program(XDOTOOL xdotool)
if(XVFB_RUN AND XDOTOOL)
    add_test(NAME desktop.pointer
        COMMAND ${XVFB_RUN} -a -s "-screen 0 1400x900x24"
                $<TARGET_FILE:qml_runner> -input ${CMAKE_CURRENT_SOURCE_DIR})
    set_tests_properties(desktop.pointer PROPERTIES
        TIMEOUT 300 ENVIRONMENT "QT_QPA_PLATFORM=xcb;LC_ALL=C.UTF-8;LANGUAGE=en;XDG_CURRENT_DESKTOP=")
endif()
