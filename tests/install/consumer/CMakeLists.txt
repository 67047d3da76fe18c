# Someone else's project, which builds the examples with tongs from a git URL if given one, and else as installed.
cmake_minimum_required(VERSION 3.21)
project(consumer C)
include(CTest)

if(TONGS_URL)
    include(FetchContent)
    FetchContent_Declare(tongs GIT_REPOSITORY ${TONGS_URL} GIT_TAG main)
    FetchContent_MakeAvailable(tongs)
else()
    find_package(tongs 0.1 REQUIRED)
endif()

foreach(example scan load)
    add_executable(${example} ${example}.c)
    target_link_libraries(${example} PRIVATE tongs::tongs)
endforeach()
