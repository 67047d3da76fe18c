# Every switch of the build, but for those of the optional libraries (Libraries.cmake).

# Meson configures a subproject as if it stood alone, but loads a script of its own first.
if(PROJECT_IS_TOP_LEVEL AND NOT MESON_PS_LOADED)
    set(TONGS_IS_MAIN_PROJECT ON)
else()
    set(TONGS_IS_MAIN_PROJECT OFF)
endif()

option(TONGS_COMMAND "Build the tongs command" ${TONGS_IS_MAIN_PROJECT})
option(TONGS_SHARED "Build a shared library beside the static one" OFF)
option(TONGS_PYTHON "Build the Python package, in python/ of the build folder" OFF)
option(TONGS_INSTALL "Add install rules" ${TONGS_IS_MAIN_PROJECT})
option(TONGS_HARDEN "Use the OpenSSF's hardening flags" ON)
option(TONGS_LTO "Link the command with the library compiled as one file, for inlining across its parts" ON)
option(TONGS_WERROR "Treat warnings as errors" OFF)
option(TONGS_TINY_ARENA_BLOCKS "Give each arena object a block of its own, so that sweeps can fail each one" OFF)
set(TONGS_SANITIZE "" CACHE STRING "Sanitizers, as for -fsanitize=")
set(TONGS_FUZZ_ENGINE "" CACHE STRING "libfuzzer, afl or replay; the tests imply replay")
set_property(CACHE TONGS_FUZZ_ENGINE PROPERTY STRINGS "" libfuzzer afl replay)

if(NOT TONGS_FUZZ_ENGINE MATCHES "^(libfuzzer|afl|replay)?$")
    message(FATAL_ERROR "TONGS_FUZZ_ENGINE is '${TONGS_FUZZ_ENGINE}', and not libfuzzer, afl or replay")
endif()

if(TONGS_IS_MAIN_PROJECT)
    option(BUILD_TESTING "Build the tests, which need cmocka and Python" ON)
    if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
        set(CMAKE_BUILD_TYPE Release CACHE STRING "Release, RelWithDebInfo, Debug or MinSizeRel" FORCE)
    endif()
    set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
endif()
