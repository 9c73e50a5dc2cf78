# Every library comes from the system. tools/packages.sh lists the Debian packages.
find_package(meshoptimizer REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(glm REQUIRED)
find_package(nlohmann_json REQUIRED)

foreach(package epoxy freetype2 harfbuzz openal sdl2 sndfile stb tinygltf yaml-0.1)
  pkg_check_modules(${package} REQUIRED IMPORTED_TARGET ${package})
endforeach()

find_library(EMBREE_LIBRARY embree3 REQUIRED)
find_library(RECAST_LIBRARY Recast REQUIRED)
find_library(DETOUR_LIBRARY Detour REQUIRED)
