# The real window on a virtual X server, driven by a real pointer and keyboard.
find_program(XVFB Xvfb)
find_program(XDOTOOL xdotool)
if(MARBLEWISE_STRICT OR (XVFB AND XDOTOOL))
    marblewise_add_test(desktop.pointer ${PROJECT_SOURCE_DIR}/packaging/with-display
        $<TARGET_FILE:qml_runner> -input ${CMAKE_CURRENT_SOURCE_DIR})
endif()
