option(MARBLEWISE_PICTURES_MODULE "Load what draws and reads pictures only when it is needed" ${LINUX})

file(GLOB module_sources CONFIGURE_DEPENDS pictures_module.cpp commands/export_*.cpp)
set(module_libraries marblewise_open marblewise_picture marblewise_art marblewise_vision)

marblewise_library(cli USES marblewise_judge marblewise_paste WITHOUT ${module_sources}
    PRECOMPILE <QCommandLineParser> <QCoreApplication> <QDir> <thread>)
add_executable(marblewise-cli main.cpp)
target_link_libraries(marblewise-cli PRIVATE marblewise_cli)

# MSVC cannot export a program's static libraries to a module, so elsewhere it is one program.
if(NOT MARBLEWISE_PICTURES_MODULE)
    target_sources(marblewise_cli PRIVATE ${module_sources})
    target_link_libraries(marblewise_cli PRIVATE ${module_libraries})
    return()
endif()

# The program then needs only Qt Core, and starts at once. The module finds the other libraries in
# the program, so that each exists once.
set_target_properties(marblewise-cli PROPERTIES ENABLE_EXPORTS ON)
foreach(name base search zuma sort puzzle study words storage paste judge cli)
    set_property(TARGET marblewise-cli PROPERTY LINK_LIBRARY_OVERRIDE_marblewise_${name} WHOLE_ARCHIVE)
endforeach()

add_library(marblewise-pictures MODULE ${module_sources})
target_include_directories(marblewise-pictures PRIVATE ${PROJECT_SOURCE_DIR}/src)
# By their files, since their targets would bring those other libraries along.
foreach(library IN LISTS module_libraries)
    set_property(TARGET ${library} PROPERTY POSITION_INDEPENDENT_CODE ON)
    get_property(needed TARGET ${library} PROPERTY LINK_LIBRARIES)
    list(FILTER needed EXCLUDE REGEX "^marblewise_|^::@")
    get_property(resources TARGET ${library} PROPERTY MARBLEWISE_RESOURCES)
    target_link_libraries(marblewise-pictures PRIVATE $<TARGET_FILE:${library}> ${needed} ${resources})
    add_dependencies(marblewise-pictures ${library})
endforeach()
set_target_properties(marblewise-pictures PROPERTIES
    PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
# A missing function then shows when the module is loaded, and not when it is called.
target_link_options(marblewise-pictures PRIVATE LINKER:-z,now)
add_dependencies(marblewise-cli marblewise-pictures)
install(TARGETS marblewise-pictures DESTINATION ${CMAKE_INSTALL_LIBDIR}/marblewise)

file(RELATIVE_PATH module_folder ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/marblewise)
set_property(SOURCE pictures.cpp PROPERTY COMPILE_DEFINITIONS
    MARBLEWISE_MODULE_NAME="marblewise-pictures${CMAKE_SHARED_MODULE_SUFFIX}"
    MARBLEWISE_MODULE_FOLDER="${module_folder}")
