# libtongs, as its users get it. Its files are joined into a few, in which everything but the functions of tongs.h is
# static. So no short name can clash with a program's own, and any compiler inlines across the files.

include(${CMAKE_CURRENT_LIST_DIR}/join/Parts.cmake)

# Sets `out` to the files of src/ that match the patterns.
function(tongs_sources out)
    list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/src/ OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${patterns})
    set(${out} ${files} PARENT_SCOPE)
endfunction()

# Adds a member to the archive, made of the files that match the patterns and of those that they need.
function(tongs_join name)
    set(joined ${PROJECT_BINARY_DIR}/joined/${name}.c)
    list(JOIN ARGN , parts)
    list(TRANSFORM ARGN REPLACE "/.*" "/*.[ch]" OUTPUT_VARIABLE folders)
    tongs_sources(inputs ${folders})
    file(GLOB scripts ${PROJECT_SOURCE_DIR}/cmake/join/*)
    add_custom_command(OUTPUT ${joined}
                       COMMAND ${CMAKE_COMMAND} -DOUTPUT=${joined} -DPARTS=${parts} -DLINES=ON
                               -P ${PROJECT_SOURCE_DIR}/cmake/join/Join.cmake
                       DEPENDS ${inputs} ${scripts}
                       COMMENT "Joining ${name}.c" VERBATIM)
    set(TONGS_JOINED_SOURCES ${TONGS_JOINED_SOURCES} ${joined} PARENT_SCOPE)
endfunction()

set(TONGS_JOINED_SOURCES "")
tongs_join(core ${TONGS_CORE})

# As a member by itself, a writer stays out of a program that does not call it.
tongs_sources(writers ${TONGS_WRITERS})
foreach(writer ${writers})
    cmake_path(GET writer STEM name)
    tongs_join(${name} export/${name}.c)
endforeach()

add_custom_target(tongs_joining DEPENDS ${TONGS_JOINED_SOURCES})

# Adds a STATIC or SHARED library of the joined files, which uses the given libraries.
function(tongs_add_library target kind libraries)
    add_library(${target} ${kind} ${TONGS_JOINED_SOURCES})
    add_dependencies(${target} tongs_joining)
    tongs_own_target(${target})
    target_compile_options(${target} PRIVATE ${TONGS_PLAIN_CODE_FLAGS})
    if(CMAKE_C_COMPILER_ID STREQUAL "GNU")
        target_compile_options(${target} PRIVATE -fno-ipa-icf) # a function that was merged with its like is not inlined
    endif()
    target_include_directories(${target} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src/include>
                                                   $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
    target_link_libraries(${target} PRIVATE $<BUILD_INTERFACE:${libraries}>) # the installed package finds them afresh
endfunction()

tongs_add_library(tongs STATIC tongs_archive_libraries)
add_library(tongs::tongs ALIAS tongs)

if(TONGS_SHARED)
    tongs_add_library(tongs_shared SHARED tongs_archive_libraries)
    set_target_properties(tongs_shared PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}
                                                  OUTPUT_NAME tongs EXPORT_NAME shared WINDOWS_EXPORT_ALL_SYMBOLS ON)
    if(MSVC) # where the library of imports would have the archive's name
        set_target_properties(tongs_shared PROPERTIES ARCHIVE_OUTPUT_NAME tongs_shared)
    endif()
    add_library(tongs::shared ALIAS tongs_shared)
endif()

# The archive for this project's own programs.
if(TONGS_HAVE_ISAL)
    tongs_add_library(tongs_with_isal STATIC tongs_libraries)
    set_target_properties(tongs_with_isal PROPERTIES EXCLUDE_FROM_ALL ON)
    set(TONGS_FASTEST tongs_with_isal)
else()
    set(TONGS_FASTEST tongs)
endif()
