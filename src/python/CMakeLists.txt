# The extension, on the stable ABI. In a build folder, python/ is a whole package to put on PYTHONPATH.

find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(tongs_python MODULE ${sources})
tongs_own_target(tongs_python)
if(Python_SOABI MATCHES "^cpython-[0-9]+t")
    # Free-threaded Python lacks the stable ABI, so there the extension serves one version.
    set(suffix .${Python_SOABI}.so)
else()
    target_compile_definitions(tongs_python PRIVATE Py_LIMITED_API=0x030B0000)
    set(suffix .abi3.so)
endif()
target_link_libraries(tongs_python PRIVATE ${TONGS_FASTEST} Python::Module)
set(package ${PROJECT_BINARY_DIR}/python/tongs)
set_target_properties(tongs_python PROPERTIES PREFIX "" OUTPUT_NAME _native SUFFIX ${suffix} C_VISIBILITY_PRESET hidden
                                              LIBRARY_OUTPUT_DIRECTORY ${package})
if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
    # Another libtongs in the process must not stand in for this one.
    target_link_options(tongs_python PRIVATE LINKER:--exclude-libs,ALL)
endif()

if(SKBUILD)
    install(TARGETS tongs_python DESTINATION tongs)
    install(TARGETS tongs_command DESTINATION tongs/bin)
else()
    if(TONGS_COMMAND)
        file(MAKE_DIRECTORY ${package}/bin)
        file(CREATE_LINK ../../../tongs ${package}/bin/tongs SYMBOLIC)
        add_dependencies(tongs_python tongs_command)
    endif()
    file(GLOB modules CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/tongs tongs/*.py)
    foreach(module ${modules})
        configure_file(tongs/${module} ${package}/${module} COPYONLY)
    endforeach()
endif()
