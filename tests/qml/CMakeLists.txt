if(NOT TARGET Qt6::GuiPrivate)
    find_package(Qt6 REQUIRED COMPONENTS GuiPrivate)
endif()
add_executable(qml_runner runner.cpp)
set_target_properties(qml_runner PROPERTIES
    AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
target_link_libraries(qml_runner PRIVATE
    Qt6::QuickTest Qt6::GuiPrivate marblewise_app marblewise_appplugin marblewise_qmlplugin)

file(GLOB scripts CONFIGURE_DEPENDS tst_*.qml)
foreach(script IN LISTS scripts)
    string(REGEX REPLACE ".*/tst_(.*)\\.qml" "qml.\\1" name ${script})
    add_test(NAME ${name} COMMAND qml_runner -input ${script})
    set_tests_properties(${name} PROPERTIES
        TIMEOUT 300 ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;LANGUAGE=en")
endforeach()

# The order of QML's bindings follows Qt's hash seed. That is random in each run, unless it is 0.
foreach(run IN ITEMS second third unseeded)
    add_test(NAME qml.pixels.${run} COMMAND qml_runner -input ${CMAKE_CURRENT_SOURCE_DIR}/tst_pixels.qml)
    set_tests_properties(qml.pixels.${run} PROPERTIES
        TIMEOUT 300 ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;LANGUAGE=en")
endforeach()
set_property(TEST qml.pixels.unseeded APPEND PROPERTY ENVIRONMENT QT_HASH_SEED=0)
