# The library compiled file by file, with its internal names in view, for this project's own programs.

find_package(Threads) # WASI has none

tongs_sources(core_sources ${TONGS_CORE})
add_library(tongs_objects OBJECT EXCLUDE_FROM_ALL ${core_sources})
tongs_own_target(tongs_objects)
target_compile_options(tongs_objects PRIVATE ${TONGS_PLAIN_CODE_FLAGS})
target_link_libraries(tongs_objects PUBLIC tongs_libraries)

add_library(tongs_internal STATIC EXCLUDE_FROM_ALL)
target_link_libraries(tongs_internal PUBLIC tongs_objects)

# The writers, which use tongs.h alone. The archive has those that tongs.h offers, and the command has all.
tongs_sources(export_sources export/*.c)
add_library(tongs_export STATIC EXCLUDE_FROM_ALL ${export_sources})
tongs_own_target(tongs_export)
target_compile_options(tongs_export PRIVATE ${TONGS_PLAIN_CODE_FLAGS})
target_link_libraries(tongs_export PUBLIC tongs_libraries $<TARGET_NAME_IF_EXISTS:Threads::Threads>)

# What the command and the examples link with. Where speed matters it is the archive, through which they can reach
# nothing but tongs.h. Otherwise a change to one file should compile only that file again.
if(TONGS_LTO AND NOT CMAKE_BUILD_TYPE STREQUAL "Debug" AND NOT TONGS_SANITIZE AND NOT TONGS_FUZZ_ENGINE)
    set(TONGS_FOR_PROGRAMS ${TONGS_FASTEST})
else()
    set(TONGS_FOR_PROGRAMS tongs_export tongs_internal)
endif()

if(TONGS_IS_MAIN_PROJECT AND NOT TONGS_INSTALL AND (TONGS_COMMAND OR TONGS_FUZZ_ENGINE))
    set_target_properties(tongs PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
