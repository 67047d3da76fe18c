cmake_minimum_required(VERSION 3.21)

file(STRINGS src/include/tongs.h version_line REGEX "^#define TONGS_VERSION ")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version_line}")
project(tongs VERSION ${version} LANGUAGES C
        DESCRIPTION "Reads PyTorch checkpoints and other pickles without running anything in them")

include(GNUInstallDirs)
include(cmake/Options.cmake)
include(cmake/Flags.cmake)
include(cmake/Libraries.cmake)
include(cmake/Archive.cmake)

if(TONGS_IS_MAIN_PROJECT OR TONGS_COMMAND)
    include(cmake/Objects.cmake)
endif()

if(TONGS_COMMAND)
    tongs_sources(command_sources cli/*.c)
    add_executable(tongs_command ${command_sources})
    tongs_own_target(tongs_command)
    set_target_properties(tongs_command PROPERTIES OUTPUT_NAME tongs)
    target_link_libraries(tongs_command PRIVATE tongs_export ${TONGS_FOR_PROGRAMS} tongs_command_libraries)
    target_link_options(tongs_command PRIVATE ${TONGS_COMMAND_LINK_FLAGS})
endif()

if(TONGS_PYTHON)
    add_subdirectory(src/python)
endif()

if(TONGS_PYTHON AND TONGS_IS_MAIN_PROJECT AND NOT SKBUILD)
    # Prints the table of verify/rows/ for `./dev witness`.
    add_executable(tongs_table EXCLUDE_FROM_ALL tools/witness/print_table.c)
    tongs_own_target(tongs_table)
    target_link_libraries(tongs_table PRIVATE tongs_objects)
endif()

if(TONGS_INSTALL)
    include(cmake/Install.cmake)
endif()

if(TONGS_IS_MAIN_PROJECT AND (BUILD_TESTING OR TONGS_FUZZ_ENGINE))
    enable_testing()
    if(BUILD_TESTING)
        add_subdirectory(tests)
    endif()
    if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF") # a target needs the linker's --wrap
        add_subdirectory(fuzz)
    endif()
endif()
