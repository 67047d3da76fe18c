# Each FOLDER/test_NAME.c is a cmocka program: the target test_FOLDER_NAME, and the test FOLDER/NAME.

find_path(CMOCKA_INCLUDE_DIR cmocka.h)
find_library(CMOCKA_LIBRARY cmocka)
if(NOT CMOCKA_INCLUDE_DIR OR NOT CMOCKA_LIBRARY)
    message(FATAL_ERROR "The tests need cmocka. Install it, or configure with -DBUILD_TESTING=OFF.")
endif()

string(REPLACE "," "+" sanitizers "${TONGS_SANITIZE}") # a comma would end the argument of a generator expression
file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(tongs_test_support STATIC ${support_sources})
tongs_own_target(tongs_test_support)
target_include_directories(tongs_test_support PUBLIC . support)
target_include_directories(tongs_test_support SYSTEM PUBLIC ${CMOCKA_INCLUDE_DIR})
target_compile_definitions(tongs_test_support PUBLIC TONGS_CORPUS="${PROJECT_SOURCE_DIR}/corpus"
                                                     TONGS_SANITIZED=$<BOOL:${sanitizers}>)
target_link_libraries(tongs_test_support PUBLIC tongs_export tongs_internal ${CMOCKA_LIBRARY})

file(GLOB suites CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */test_*.c)
foreach(suite ${suites})
    string(REGEX REPLACE "^(.+)/test_(.+)\\.c$" "\\1/\\2" name ${suite})
    string(MAKE_C_IDENTIFIER test_${name} target)
    add_executable(${target} ${suite})
    tongs_own_target(${target})
    target_link_libraries(${target} PRIVATE tongs_test_support)
    add_test(NAME ${name} COMMAND ${target})
    set_tests_properties(${name} PROPERTIES LABELS unit)
endforeach()

# The manual's examples are held to the same warnings. tests/install runs them.
foreach(example scan load)
    add_executable(example_${example} ${PROJECT_SOURCE_DIR}/docs/examples/${example}.c)
    tongs_own_target(example_${example})
    target_link_libraries(example_${example} PRIVATE ${TONGS_FOR_PROGRAMS})
endforeach()
