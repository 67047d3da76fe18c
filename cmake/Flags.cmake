# Compiler and linker flags. They are private to this project's targets: none reaches a program that links with it.

include(CheckCCompilerFlag)
include(CheckCSourceCompiles)
include(CheckLinkerFlag)
include(CheckPIESupported)
if(NOT CMAKE_EXE_LINKER_FLAGS MATCHES "-static-pie") # which a later -pie would undo
    check_pie_supported(LANGUAGES C)
endif()

# Appends to the list `out` each of the flags that the compiler takes without a warning.
function(tongs_add_accepted out)
    foreach(flag ${ARGN})
        string(MAKE_C_IDENTIFIER "TONGS_ACCEPTS${flag}" accepted)
        check_c_compiler_flag("${warnings_are_errors} ${flag}" ${accepted})
        if(${accepted})
            list(APPEND ${out} ${flag})
        endif()
    endforeach()
    set(${out} ${${out}} PARENT_SCOPE)
endfunction()

set(TONGS_COMPILE_FLAGS "")
set(TONGS_LINK_FLAGS "")
set(TONGS_COMMAND_LINK_FLAGS "")
set(TONGS_PLAIN_CODE_FLAGS "") # for archives, which must suit any linker

if(MSVC)
    set(warnings_are_errors /WX)
    set(TONGS_DEFINITIONS _CRT_SECURE_NO_WARNINGS _CRT_NONSTDC_NO_WARNINGS)
    set(TONGS_COMPILE_FLAGS /W3 /utf-8)
    if(CMAKE_C_COMPILER_ID STREQUAL "MSVC")
        list(APPEND TONGS_COMPILE_FLAGS /experimental:c11atomics)
    endif()
else()
    set(warnings_are_errors -Werror)
    set(TONGS_DEFINITIONS _FILE_OFFSET_BITS=64)
    set(TONGS_COMPILE_FLAGS -Wall -Wextra -Wconversion -Wshadow -Wformat=2 -Wimplicit-fallthrough -Wstrict-prototypes
                            -Wvla -Werror=format-security -Werror=implicit-function-declaration)
    if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
        tongs_add_accepted(TONGS_COMPILE_FLAGS -fno-semantic-interposition -fno-plt)
    endif()
    tongs_add_accepted(TONGS_PLAIN_CODE_FLAGS -fno-lto)
endif()

if(TONGS_WERROR)
    list(APPEND TONGS_COMPILE_FLAGS ${warnings_are_errors})
endif()

if(TONGS_TINY_ARENA_BLOCKS)
    list(APPEND TONGS_DEFINITIONS TONGS_TINY_ARENA_BLOCKS)
endif()

if(TONGS_SANITIZE OR TONGS_FUZZ_ENGINE)
    list(APPEND TONGS_DEFINITIONS TONGS_INSTRUMENTED)
endif()

if(TONGS_SANITIZE)
    list(APPEND TONGS_COMPILE_FLAGS -fsanitize=${TONGS_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    list(APPEND TONGS_LINK_FLAGS -fsanitize=${TONGS_SANITIZE})
endif()

if(TONGS_FUZZ_ENGINE STREQUAL "libfuzzer" AND NOT DEFINED ENV{LIB_FUZZING_ENGINE})
    list(APPEND TONGS_COMPILE_FLAGS -fsanitize=fuzzer-no-link)
    list(APPEND TONGS_LINK_FLAGS -fsanitize=fuzzer-no-link)
endif()

# From the OpenSSF's "Compiler Options Hardening Guide for C and C++", as far as the toolchain has them. Instrumented
# builds go without: zeroed locals and fortified calls would hide from a sanitizer what it is there to find.
if(TONGS_HARDEN AND MSVC)
    list(APPEND TONGS_COMPILE_FLAGS /guard:cf)
    list(APPEND TONGS_LINK_FLAGS /guard:cf)
elseif(TONGS_HARDEN AND NOT TONGS_SANITIZE AND NOT TONGS_FUZZ_ENGINE)
    set(hardening -fstack-protector-strong -fstack-clash-protection -fcf-protection=full -mbranch-protection=standard
                  -fstrict-flex-arrays=3 -fno-delete-null-pointer-checks -fno-strict-overflow -fno-strict-aliasing)
    # Told to zero locals, GCC 12 also zeroes members that follow an array of padded structs, after they were set.
    if(CMAKE_C_COMPILER_ID MATCHES "Clang")
        list(APPEND hardening -ftrivial-auto-var-init=zero)
    endif()
    # Windows has each page of a large frame touched anyway, and MinGW's GCC 12 crashes when asked to.
    if(WIN32)
        list(REMOVE_ITEM hardening -fstack-clash-protection)
    endif()
    tongs_add_accepted(TONGS_COMPILE_FLAGS ${hardening})
    list(APPEND TONGS_COMPILE_FLAGS
         "$<$<CONFIG:Release,RelWithDebInfo,MinSizeRel>:SHELL:-U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=3>")

    set(linker_hardening "LINKER:-z,relro,-z,now,-z,noexecstack,--as-needed,--no-copy-dt-needed-entries")
    check_linker_flag(C ${linker_hardening} TONGS_ACCEPTS_LINKER_HARDENING)
    if(TONGS_ACCEPTS_LINKER_HARDENING)
        list(APPEND TONGS_LINK_FLAGS ${linker_hardening})
    endif()
endif()

if(MINGW)
    list(APPEND TONGS_COMPILE_FLAGS -Wno-float-conversion) # its isnan and signbit draw that warning
    list(APPEND TONGS_COMMAND_LINK_FLAGS -municode)        # the command starts at wmain
endif()

# The table is mostly pointers, and each start of the command reads 24 bytes of relocation for every one, unless they
# are packed. A linker packs them whether or not the C library's loader can unpack them.
check_c_source_compiles("#include <features.h>\nint main(void) { _Static_assert(__GLIBC_PREREQ(2, 36), \"\"); }"
                        TONGS_LOADER_UNPACKS_RELOCATIONS)
check_linker_flag(C "LINKER:--fatal-warnings,-z,pack-relative-relocs" TONGS_LINKER_PACKS_RELOCATIONS)
if(TONGS_LOADER_UNPACKS_RELOCATIONS AND TONGS_LINKER_PACKS_RELOCATIONS)
    list(APPEND TONGS_COMMAND_LINK_FLAGS "LINKER:-z,pack-relative-relocs")
endif()

# Gives one of this project's targets its language, include paths and flags.
function(tongs_own_target target)
    set_target_properties(${target} PROPERTIES C_STANDARD 11 C_STANDARD_REQUIRED ON C_EXTENSIONS OFF
                                               POSITION_INDEPENDENT_CODE ON)
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/src/include)
    target_compile_definitions(${target} PRIVATE ${TONGS_DEFINITIONS})
    target_compile_options(${target} PRIVATE ${TONGS_COMPILE_FLAGS})
    target_link_options(${target} PRIVATE ${TONGS_LINK_FLAGS})

    get_target_property(type ${target} TYPE)
    if(type STREQUAL "EXECUTABLE" AND TONGS_SANITIZE MATCHES "memory")
        target_sources(${target} PRIVATE ${PROJECT_SOURCE_DIR}/tools/msan_zlib.c)
        target_link_libraries(${target} PRIVATE tongs_libraries)
        target_link_options(${target} PRIVATE LINKER:--wrap=inflate,--wrap=deflate,--wrap=compress2)
        # Clang 14 follows these calls only under their plain names, which a 64-bit glibc treats alike.
        foreach(call stat lstat fstat fstatat)
            target_link_options(${target} PRIVATE LINKER:--defsym=${call}64=${call})
        endforeach()
    endif()
endfunction()
