# Settings for all of Creak's own code. Designated initialisers leave fields to their defaults on
# purpose, so that one warning is off.
add_library(creak_settings INTERFACE)
target_compile_options(creak_settings INTERFACE
  -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wno-missing-field-initializers -fno-math-errno)
# SDL defines this, and the precompiled headers must agree with it.
target_compile_definitions(creak_settings INTERFACE _REENTRANT)
if(DEFINED ENV{CREAK_STRICT})
  target_compile_options(creak_settings INTERFACE -Werror)
endif()
target_link_libraries(creak_settings INTERFACE fmt::fmt glm::glm Threads::Threads)

# The headers that nearly every file includes, compiled once.
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/headers.cpp CONTENT "")
add_library(creak_headers OBJECT ${PROJECT_BINARY_DIR}/headers.cpp)
target_link_libraries(creak_headers PRIVATE creak_settings)
target_precompile_headers(creak_headers PRIVATE
  <algorithm> <deque> <filesystem> <functional> <map> <memory> <optional> <set> <span> <string>
  <unordered_map> <variant> <vector> <fmt/format.h> <glm/glm.hpp> <glm/gtc/quaternion.hpp>)

# One folder of src/ as a library. It can include the headers of the layers that it USES, and no
# others, because only those are on its include path.
function(creak_layer name)
  cmake_parse_arguments(LAYER "" "" "USES;LINKS" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  set(include_root ${PROJECT_BINARY_DIR}/include/${name})
  file(MAKE_DIRECTORY ${include_root})
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${name} ${include_root}/${name} SYMBOLIC)
  list(TRANSFORM LAYER_USES PREPEND creak_)

  add_library(creak_${name} STATIC ${sources})
  target_include_directories(creak_${name} PUBLIC ${include_root})
  target_link_libraries(creak_${name} PUBLIC creak_settings ${LAYER_USES} PRIVATE ${LAYER_LINKS})
  target_precompile_headers(creak_${name} REUSE_FROM creak_headers)
endfunction()
