cmake_minimum_required(VERSION 3.21)

file(STRINGS src/include/tongs.h version_line REGEX "^#define TONGS_VERSION ")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version_line}")
project(tongs VERSION ${version} LANGUAGES C
        DESCRIPTION "Reads PyTorch checkpoints and other pickles without running anything in them")

include(GNUInstallDirs)
include(cmake/Options.cmake)
include(cmake/Flags.cmake)
include(cmake/Libraries.cmake)
include(cmake/Seal.cmake)

# Sets `out` to the C files beneath the given folders of src/.
function(tongs_sources out)
    list(TRANSFORM ARGN REPLACE ".+" "${PROJECT_SOURCE_DIR}/src/\\0/*.c" OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${patterns})
    set(${out} ${files} PARENT_SCOPE)
endfunction()

# The library.

tongs_sources(library_sources base report source container pickle tensor rebuild verify format document)
add_library(tongs_objects OBJECT ${library_sources})
tongs_own_target(tongs_objects)
target_link_libraries(tongs_objects PUBLIC tongs_libraries)

# The writers, which use tongs.h alone. The library has those that tongs.h offers, and the command has all.
tongs_sources(export_sources export)
add_library(tongs_export STATIC EXCLUDE_FROM_ALL ${export_sources})
tongs_own_target(tongs_export)
target_compile_options(tongs_export PRIVATE -fno-lto)
target_link_libraries(tongs_export PUBLIC tongs_libraries Threads::Threads)

set(sealed_objects "")
tongs_seal(tongs tongs_objects sealed_objects)
tongs_seal_part(tongs_write_json tongs_export sealed_objects)
tongs_seal_part(tongs_write_safetensors tongs_export sealed_objects)
add_custom_target(tongs_objects_sealed DEPENDS ${sealed_objects})

# Adds libtongs as a STATIC or SHARED library.
function(tongs_add_library target kind)
    add_library(${target} ${kind} ${sealed_objects})
    add_dependencies(${target} tongs_objects_sealed)
    set_target_properties(${target} PROPERTIES OUTPUT_NAME tongs LINKER_LANGUAGE C)
    target_include_directories(${target} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src/include>
                                                   $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
    target_link_libraries(${target} PRIVATE ${TONGS_LINK_LIBRARIES})
    target_link_options(${target} PRIVATE ${TONGS_LINK_FLAGS})
endfunction()

tongs_add_library(tongs STATIC)
add_library(tongs::tongs ALIAS tongs)

if(TONGS_SHARED)
    tongs_add_library(tongs_shared SHARED)
    set_target_properties(tongs_shared PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}
                                                  EXPORT_NAME shared)
    add_library(tongs::shared ALIAS tongs_shared)
endif()

# The command. It links with the sealed archive, so it can reach nothing but tongs.h.

if(TONGS_COMMAND)
    tongs_sources(command_sources cli)
    add_executable(tongs_command ${command_sources})
    tongs_own_target(tongs_command)
    set_target_properties(tongs_command PROPERTIES OUTPUT_NAME tongs)
    target_link_libraries(tongs_command PRIVATE tongs_export tongs tongs_command_libraries)
    target_link_options(tongs_command PRIVATE ${TONGS_COMMAND_LINK_FLAGS})
endif()

if(TONGS_PYTHON)
    add_subdirectory(src/python)
endif()

if(TONGS_PYTHON AND PROJECT_IS_TOP_LEVEL AND NOT SKBUILD)
    # Prints the table of verify/rows/ for `./dev witness`.
    add_executable(tongs_table EXCLUDE_FROM_ALL tools/witness/print_table.c)
    tongs_own_target(tongs_table)
    target_link_libraries(tongs_table PRIVATE tongs_objects)
endif()

if(TONGS_INSTALL)
    include(cmake/Install.cmake)
endif()

if(PROJECT_IS_TOP_LEVEL AND (BUILD_TESTING OR TONGS_FUZZ_ENGINE))
    # The library with its internal names in view, for tests and fuzz targets.
    add_library(tongs_internal STATIC)
    target_link_libraries(tongs_internal PUBLIC tongs_objects)

    enable_testing()
    if(BUILD_TESTING)
        add_subdirectory(tests)
    endif()
    add_subdirectory(fuzz)
endif()
