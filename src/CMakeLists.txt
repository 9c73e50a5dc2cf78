creak_layer(core)
creak_layer(assets USES core
  LINKS PkgConfig::yaml-0.1 PkgConfig::tinygltf PkgConfig::stb PkgConfig::sndfile)
creak_layer(space USES assets LINKS ${EMBREE_LIBRARY} ${RECAST_LIBRARY} ${DETOUR_LIBRARY})
creak_layer(rules USES space LINKS nlohmann_json::nlohmann_json)
creak_layer(playtest USES rules)
creak_layer(render USES rules LINKS PkgConfig::epoxy meshoptimizer::meshoptimizer)
creak_layer(audio USES rules LINKS PkgConfig::openal)
creak_layer(ui USES render LINKS PkgConfig::freetype2 PkgConfig::harfbuzz)
creak_layer(app USES playtest ui audio
  LINKS PkgConfig::sdl2 CLI11::CLI11 nlohmann_json::nlohmann_json)

file(GLOB shaders CONFIGURE_DEPENDS render/shaders/*)
creak_embed(creak_render shaders.hpp ${shaders} ${CMAKE_CURRENT_SOURCE_DIR}/space/light.glsl)
target_compile_definitions(creak_audio PRIVATE AL_ALEXT_PROTOTYPES)
target_compile_definitions(creak_app PRIVATE CREAK_VERSION="${PROJECT_VERSION}")

add_executable(creak main.cpp)
target_link_libraries(creak PRIVATE creak_app)
