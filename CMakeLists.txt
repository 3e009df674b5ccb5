cmake_minimum_required(VERSION 3.25)
project(Sortie VERSION 1.0.0 LANGUAGES CXX
    DESCRIPTION "Map and trigger editor that play-tests missions")

option(SORTIE_TESTS "Build the tests" OFF)
option(SORTIE_BENCHMARKS "Build the benchmarks" OFF)
option(SORTIE_WARNINGS_AS_ERRORS "Fail on a compiler warning" OFF)
set(SORTIE_SANITIZERS "" CACHE STRING "The value of -fsanitize, such as address,undefined")

include(GNUInstallDirs)
include(packaging/cmake/Dependencies.cmake)
include(packaging/cmake/Targets.cmake)

add_subdirectory(core)
add_subdirectory(editor)
add_subdirectory(packaging)

if(SORTIE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()

if(SORTIE_BENCHMARKS AND UNIX)
    add_subdirectory(tests/bench)
endif()
