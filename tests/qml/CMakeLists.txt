add_executable(qml_runner runner.cpp)
set_target_properties(qml_runner PROPERTIES
    AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
target_link_libraries(qml_runner PRIVATE
    Qt6::QuickTest marblewise_app marblewise_appplugin marblewise_qmlplugin)

file(GLOB scripts CONFIGURE_DEPENDS tst_*.qml)
foreach(script IN LISTS scripts)
    string(REGEX REPLACE ".*/tst_(.*)\\.qml" "qml.\\1" name ${script})
    marblewise_add_test(${name} qml_runner -input ${script})
endforeach()

# The order of QML's bindings follows Qt's hash seed. That is random in each run, unless it is 0.
foreach(run IN ITEMS second third unseeded)
    marblewise_add_test(qml.pixels.${run} qml_runner -input ${CMAKE_CURRENT_SOURCE_DIR}/tst_pixels.qml)
endforeach()
set_property(TEST qml.pixels.unseeded APPEND PROPERTY ENVIRONMENT QT_HASH_SEED=0)
