# Compiler and linker flags. They are private to this project's targets: none reaches a program that links with it.

include(CheckCCompilerFlag)
include(CheckCSourceCompiles)
include(CheckLinkerFlag)
include(CheckPIESupported)
check_pie_supported(LANGUAGES C)

set(TONGS_COMPILE_FLAGS -Wall -Wextra -Wconversion -Wshadow -Wformat=2 -Wimplicit-fallthrough -Wstrict-prototypes -Wvla
                        -Werror=format-security -Werror=implicit-function-declaration -fno-semantic-interposition
                        -fno-plt)
set(TONGS_LINK_FLAGS "")
set(TONGS_DEFINITIONS _FILE_OFFSET_BITS=64)

if(TONGS_WERROR)
    list(APPEND TONGS_COMPILE_FLAGS -Werror)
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
if(TONGS_HARDEN AND NOT TONGS_SANITIZE AND NOT TONGS_FUZZ_ENGINE)
    set(hardening -fstack-protector-strong -fstack-clash-protection -fcf-protection=full -mbranch-protection=standard
                  -fstrict-flex-arrays=3 -fno-delete-null-pointer-checks -fno-strict-overflow -fno-strict-aliasing)
    # Told to zero locals, GCC 12 also zeroes members that follow an array of padded structs, after they were set.
    if(CMAKE_C_COMPILER_ID MATCHES "Clang")
        list(APPEND hardening -ftrivial-auto-var-init=zero)
    endif()
    foreach(flag ${hardening})
        string(MAKE_C_IDENTIFIER "TONGS_ACCEPTS${flag}" accepted)
        check_c_compiler_flag("-Werror ${flag}" ${accepted})
        if(${accepted})
            list(APPEND TONGS_COMPILE_FLAGS ${flag})
        endif()
    endforeach()
    list(APPEND TONGS_COMPILE_FLAGS
         "$<$<CONFIG:Release,RelWithDebInfo,MinSizeRel>:SHELL:-U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=3>")

    set(linker_hardening "LINKER:-z,relro,-z,now,-z,noexecstack,--as-needed,--no-copy-dt-needed-entries")
    check_linker_flag(C ${linker_hardening} TONGS_ACCEPTS_LINKER_HARDENING)
    if(TONGS_ACCEPTS_LINKER_HARDENING)
        list(APPEND TONGS_LINK_FLAGS ${linker_hardening})
    endif()
endif()

# The table is mostly pointers, and each start of the command reads 24 bytes of relocation for every one, unless they
# are packed. A linker packs them whether or not the C library's loader can unpack them.
check_c_source_compiles("#include <features.h>\nint main(void) { _Static_assert(__GLIBC_PREREQ(2, 36), \"\"); }"
                        TONGS_LOADER_UNPACKS_RELOCATIONS)
check_linker_flag(C "LINKER:--fatal-warnings,-z,pack-relative-relocs" TONGS_LINKER_PACKS_RELOCATIONS)
if(TONGS_LOADER_UNPACKS_RELOCATIONS AND TONGS_LINKER_PACKS_RELOCATIONS)
    set(TONGS_COMMAND_LINK_FLAGS "LINKER:-z,pack-relative-relocs")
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
        target_link_options(${target} PRIVATE LINKER:--wrap=inflate,--wrap=deflate)
        # Clang 14 follows these calls only under their plain names, which a 64-bit glibc treats alike.
        foreach(call stat lstat fstat fstatat)
            target_link_options(${target} PRIVATE LINKER:--defsym=${call}64=${call})
        endforeach()
    endif()
endfunction()
