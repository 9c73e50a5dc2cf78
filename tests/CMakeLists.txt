find_package(GTest REQUIRED)
include(GoogleTest)

# What tests and benchmarks share: a game made from a few lines of YAML.
add_library(creak_trial STATIC support/trial.cpp support/scenes.cpp)
target_include_directories(creak_trial PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(creak_trial PUBLIC creak_app)
target_compile_definitions(creak_trial PRIVATE CREAK_SOURCE="${PROJECT_SOURCE_DIR}")
target_precompile_headers(creak_trial REUSE_FROM creak_headers)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *_test.cpp)
add_executable(creak_tests ${sources})
target_link_libraries(creak_tests PRIVATE creak_trial GTest::gmock_main)
target_compile_options(creak_tests PRIVATE -O0)
target_precompile_headers(creak_tests PRIVATE <gmock/gmock.h> support/trial.hpp)
gtest_discover_tests(creak_tests DISCOVERY_MODE PRE_TEST)

# Debian's own Python is the one that has Debian's Pillow.
find_program(PYTHON python3 PATHS /usr/bin NO_DEFAULT_PATH REQUIRED)
foreach(suite commands probe window)
  add_test(NAME app.${suite} COMMAND ${PYTHON} -B -m unittest ${suite}_test
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/app)
  set_tests_properties(app.${suite} PROPERTIES ENVIRONMENT CREAK=$<TARGET_FILE:creak>)
endforeach()
set_tests_properties(app.window PROPERTIES RUN_SERIAL ON)

add_test(NAME kit.sounds COMMAND ${PYTHON} -B -m unittest sounds_test
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/kit)

file(GLOB games CONFIGURE_DEPENDS ../games/*/game.yaml ../examples/*/game.yaml)
foreach(file ${games})
  cmake_path(GET file PARENT_PATH folder)
  cmake_path(GET folder FILENAME name)
  add_test(NAME walkthroughs.${name} COMMAND creak test ${folder})
endforeach()
