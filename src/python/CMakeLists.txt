# The extension, on the stable ABI. In a build folder, python/ is a whole package to put on PYTHONPATH.

find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(tongs_python MODULE ${sources})
tongs_own_target(tongs_python)
target_compile_definitions(tongs_python PRIVATE Py_LIMITED_API=0x030B0000)
target_link_libraries(tongs_python PRIVATE tongs Python::Module)
set(package ${PROJECT_BINARY_DIR}/python/tongs)
set_target_properties(tongs_python PROPERTIES PREFIX "" OUTPUT_NAME _native SUFFIX .abi3.so C_VISIBILITY_PRESET hidden
                                              LIBRARY_OUTPUT_DIRECTORY ${package})
if(NOT APPLE)
    # Another libtongs in the process must not stand in for this one.
    target_link_options(tongs_python PRIVATE LINKER:--exclude-libs,ALL)
endif()

if(SKBUILD)
    install(TARGETS tongs_python DESTINATION tongs)
else()
    file(GLOB modules CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/tongs tongs/*.py)
    foreach(module ${modules})
        configure_file(tongs/${module} ${package}/${module} COPYONLY)
    endforeach()
endif()
