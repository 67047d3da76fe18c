# Each fuzz_NAME.c is a program of that name, with its inputs in corpus/fuzz/NAME/. The other C files here are shared.

file(GLOB shared_sources CONFIGURE_DEPENDS *.c ${PROJECT_SOURCE_DIR}/tests/support/heap.c)
list(FILTER shared_sources EXCLUDE REGEX "/(fuzz_[^/]*|replay)\\.c$")
add_library(tongs_fuzz_support STATIC ${shared_sources})
tongs_own_target(tongs_fuzz_support)
target_include_directories(tongs_fuzz_support PUBLIC . ${PROJECT_SOURCE_DIR}/tests ${PROJECT_SOURCE_DIR}/tests/support)
target_link_libraries(tongs_fuzz_support PUBLIC tongs_export tongs_internal)

# What supplies main().
add_library(tongs_fuzz_engine INTERFACE)
if(NOT TONGS_FUZZ_ENGINE MATCHES "libfuzzer|afl")
    set(replaying ON)
    add_library(tongs_replay STATIC replay.c)
    tongs_own_target(tongs_replay)
    target_link_libraries(tongs_fuzz_engine INTERFACE tongs_replay)
elseif(DEFINED ENV{LIB_FUZZING_ENGINE})
    # OSS-Fuzz and ClusterFuzzLite name the engine here, and put its instrumentation in CFLAGS.
    target_link_libraries(tongs_fuzz_engine INTERFACE $ENV{LIB_FUZZING_ENGINE})
else()
    # afl-clang-fast takes this flag to mean its own driver, which runs in persistent mode.
    target_link_options(tongs_fuzz_engine INTERFACE -fsanitize=fuzzer)
endif()

add_custom_target(fuzzers)
file(GLOB targets CONFIGURE_DEPENDS fuzz_*.c)
foreach(source ${targets})
    cmake_path(GET source STEM target)
    add_executable(${target} ${source})
    tongs_own_target(${target})
    target_link_libraries(${target} PRIVATE tongs_fuzz_engine tongs_fuzz_support)
    add_dependencies(fuzzers ${target})
    if(replaying)
        string(REGEX REPLACE "^fuzz_" "" name ${target})
        add_test(NAME replay/${name} COMMAND ${target} ${PROJECT_SOURCE_DIR}/corpus/fuzz/${name})
        set_tests_properties(replay/${name} PROPERTIES LABELS replay)
    endif()
endforeach()
