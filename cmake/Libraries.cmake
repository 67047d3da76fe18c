# Finds zlib and the optional libraries. `tongs_archive_libraries` carries what libtongs is compiled and linked with,
# `tongs_libraries` that and ISA-L, and `tongs_command_libraries` what the command adds. An installed archive needs the
# first again: zlib, TONGS_OPTIONAL_LIBRARIES wherever they are found, and TONGS_SYSTEM_LIBRARIES.

include(${CMAKE_CURRENT_LIST_DIR}/tongs-linking.cmake)
find_package(ZLIB REQUIRED)

set(TONGS_OPTIONAL_LIBRARIES "")
set(TONGS_SYSTEM_LIBRARIES "")
if(NOT WIN32)
    list(APPEND TONGS_SYSTEM_LIBRARIES -lm)
elseif(MINGW AND TONGS_HARDEN)
    list(APPEND TONGS_SYSTEM_LIBRARIES -lssp) # the stack protector and the fortified calls
endif()

add_library(tongs_archive_libraries INTERFACE)
add_library(tongs_libraries INTERFACE)
add_library(tongs_command_libraries INTERFACE)
tongs_link_item(zlib ZLIB::ZLIB ${ZLIB_LIBRARIES})
target_link_libraries(tongs_archive_libraries INTERFACE ${zlib} ${TONGS_SYSTEM_LIBRARIES})
target_include_directories(tongs_archive_libraries SYSTEM INTERFACE ${ZLIB_INCLUDE_DIRS})
target_link_libraries(tongs_libraries INTERFACE tongs_archive_libraries)

# Adds the switch TONGS_WITH_<name>. If it is on and the library is found, `target` gains it and TONGS_HAVE_<name>.
function(tongs_optional_library target name library header purpose)
    option(TONGS_WITH_${name} "Use lib${library}, if found, for ${purpose}" ON)
    if(TONGS_WITH_${name})
        find_path(TONGS_${name}_INCLUDE_DIR ${header})
        find_library(TONGS_${name}_LIBRARY ${library})
        mark_as_advanced(TONGS_${name}_INCLUDE_DIR TONGS_${name}_LIBRARY)
    endif()
    if(TONGS_WITH_${name} AND TONGS_${name}_INCLUDE_DIR AND TONGS_${name}_LIBRARY)
        message(STATUS "tongs: with lib${library}, for ${purpose}")
        target_compile_definitions(${target} INTERFACE TONGS_HAVE_${name})
        target_include_directories(${target} SYSTEM INTERFACE ${TONGS_${name}_INCLUDE_DIR})
        tongs_link_item(item ${TONGS_${name}_LIBRARY} ${TONGS_${name}_LIBRARY})
        target_link_libraries(${target} INTERFACE ${item})
        set(TONGS_HAVE_${name} ON PARENT_SCOPE)
        if(target STREQUAL "tongs_archive_libraries")
            set(TONGS_OPTIONAL_LIBRARIES ${TONGS_OPTIONAL_LIBRARIES} ${name}=${library} PARENT_SCOPE)
        endif()
    else()
        message(STATUS "tongs: without lib${library}, and so without ${purpose}")
    endif()
endfunction()

tongs_optional_library(tongs_archive_libraries LIBDEFLATE deflate libdeflate.h "a faster CRC-32 than zlib's")
tongs_optional_library(tongs_archive_libraries LZMA lzma lzma.h "xz and lzma files")
tongs_optional_library(tongs_archive_libraries BZIP2 bz2 bzlib.h "bzip2 files")
tongs_optional_library(tongs_archive_libraries LZ4 lz4 lz4frame.h "LZ4 files")
tongs_optional_library(tongs_archive_libraries ZSTD zstd zstd.h "zstd files")
# Debian has no static ISA-L, so an archive that used it could not be linked with -static.
if(TONGS_COMMAND OR TONGS_PYTHON)
    tongs_optional_library(tongs_libraries ISAL isal isa-l/crc.h "the fastest CRC-32")
endif()
if(TONGS_COMMAND AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    tongs_optional_library(tongs_command_libraries SECCOMP seccomp seccomp.h "the command's sandbox")
endif()

get_target_property(TONGS_LINK_LIBRARIES tongs_archive_libraries INTERFACE_LINK_LIBRARIES)
