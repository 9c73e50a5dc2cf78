cmake_minimum_required(VERSION 3.25)
project(creak VERSION 0.1.0 LANGUAGES CXX)

option(CREAK_TESTS "Build the tests and benchmarks" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

include(cmake/libraries.cmake)
include(cmake/layers.cmake)
include(cmake/data.cmake)

add_subdirectory(src)

if(CREAK_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(bench)
endif()
