# Each fuzz_NAME.c is a program of that name, with its inputs in corpus/fuzz/NAME/ and a row in targets.txt.

file(GLOB shared_sources CONFIGURE_DEPENDS support/*.c mutator/*.c ${PROJECT_SOURCE_DIR}/tests/support/heap.c)
add_library(tongs_fuzz_support STATIC ${shared_sources})
tongs_own_target(tongs_fuzz_support)
target_include_directories(tongs_fuzz_support PUBLIC . support ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(tongs_fuzz_support PUBLIC tongs_export tongs_internal)

# Only the library's paths should make an input worth keeping.
if(TONGS_FUZZ_ENGINE STREQUAL "libfuzzer" AND NOT DEFINED ENV{LIB_FUZZING_ENGINE})
    set(unwatched -fno-sanitize=fuzzer-no-link)
    # Tracing every comparison, UBSan's own included, takes a third of the time. It pays where binary fields are
    # compared with magic numbers and with each other; elsewhere the mutator knows the numbers that matter.
    file(GLOB untraced ${PROJECT_SOURCE_DIR}/src/*/*.c)
    list(FILTER untraced EXCLUDE REGEX "/(container|source)/[^/]*$")
    list(APPEND untraced ${PROJECT_SOURCE_DIR}/src/container/tar_header.c) # its fields are text, and it sums each byte
    set_property(SOURCE ${untraced} TARGET_DIRECTORY tongs_objects tongs_export
                 APPEND PROPERTY COMPILE_OPTIONS -fno-sanitize-coverage=trace-cmp)
endif()
target_compile_options(tongs_fuzz_support PRIVATE ${unwatched})

# The parsers that the library lacks here. The engines watch them as they do the library.
add_library(tongs_fuzz_subjects STATIC ${PROJECT_SOURCE_DIR}/src/cli/pattern.c subjects/windows_text.c)
tongs_own_target(tongs_fuzz_subjects)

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

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS targets.txt)
file(STRINGS targets.txt multipart_rows REGEX "^[a-z0-9_]+ +parts ")

add_custom_target(fuzzers)
file(GLOB targets CONFIGURE_DEPENDS fuzz_*.c)
foreach(source ${targets})
    cmake_path(GET source STEM target)
    string(REGEX REPLACE "^fuzz_" "" name ${target})
    # With all of the library first, its edges have the same numbers in every target, as merging needs.
    add_executable(${target} $<TARGET_OBJECTS:tongs_objects> ${source})
    tongs_own_target(${target})
    target_compile_options(${target} PRIVATE ${unwatched})
    target_link_libraries(${target} PRIVATE tongs_fuzz_engine tongs_fuzz_support tongs_fuzz_subjects)
    add_dependencies(fuzzers ${target})
    if(TONGS_FUZZ_ENGINE STREQUAL "libfuzzer" AND multipart_rows MATCHES "(^|;)${name} ")
        target_link_options(${target} PRIVATE LINKER:-u,LLVMFuzzerCustomMutator)
    endif()
    if(name STREQUAL "writers") # see support/faults.h
        target_link_options(${target} PRIVATE LINKER:--wrap=calloc,--wrap=realloc)
    endif()
    if(replaying)
        set(inputs fuzz/${name})
        if(name MATCHES "^(file|writers|rewrite|gate)$")
            list(APPEND inputs cases samples)
        endif()
        add_test(NAME replay/${name} COMMAND ${target} ${inputs} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/corpus)
        set_tests_properties(replay/${name} PROPERTIES LABELS replay)
    endif()
endforeach()
