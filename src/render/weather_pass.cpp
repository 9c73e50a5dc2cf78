#include "render/weather_pass.hpp"

#include <glm/gtc/noise.hpp>

#include <algorithm>

#include "render/shadow_maps.hpp"

namespace creak {
namespace {

constexpr std::size_t most_lamps_on_rain = 4;
constexpr float most_drops = 5000;

/// No light shines in this zone.
constexpr float sky_zone = 31;

/// Tiling noise of several octaves. Each channel is the first, shifted and turned.
gl::Texture make_vapour() {
  constexpr int size = 128;
  Image image = Image::filled(size, size, {});
  for (int i = 0; i < size * size; ++i) {
    const glm::ivec2 at(i % size, i / size);
    float sum = 0.5F;
    for (const float period : {4.0F, 8.0F, 16.0F, 32.0F}) {
      sum += 1.7F / period * glm::perlin(vec2(at) * (period / size), vec2(period));
    }
    const auto level = static_cast<std::uint8_t>(255 * std::clamp(sum, 0.0F, 1.0F));
    const glm::ivec2 far = (at + size / 2) % size;
    image.at(at.x, at.y).r = image.at(far.y, at.x).g = level;
    image.at(far.x, far.y).b = image.at(at.y, far.x).a = level;
  }
  gl::Texture texture = gl::make_texture(glm::ivec2(size), {}, image.pixels.data());
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_REPEAT);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_REPEAT);
  return texture;
}

/// The outdoor lamps nearest to the eye, as rain.glsl takes them.
std::vector<vec4> lamps_on_rain(const Frame& frame, std::size_t stage) {
  std::vector<Light> lamps;
  for (const ActiveLight& active : frame.lights.shining) {
    const bool is_outdoors = !active.is_parallel() && active.home == frame.list.first_cell(stage);
    if (is_outdoors) lamps.push_back(active.light);
  }
  std::ranges::sort(
      lamps, {}, [&](const Light& lamp) { return glm::distance(lamp.position, frame.view.eye); });
  lamps.resize(most_lamps_on_rain, {.brightness = 0});
  std::vector<vec4> rows;
  for (const Light& each : lamps) {
    const Light lamp = each.moved(frame.scene.stages[stage].frame.inverse().matrix());
    rows.insert(rows.end(), {{lamp.position, lamp.range_m},
                             {lamp.colour * lamp.brightness, 0},
                             {lamp.direction, lamp.edge_cosine()}});
  }
  return rows;
}

}  // namespace

WeatherPass::WeatherPass(const Quality& quality)
    : particles_(quality.particles),
      vapour_(make_vapour()),
      rain_("rain", constant("most_lamps", most_lamps_on_rain)) {}

void WeatherPass::draw(const Frame& frame, std::size_t stage, const SceneBuffers& buffers) {
  if (!frame.list.shows_sky(stage, frame.view.windows)) return;
  const gl::Enabled<GL_DEPTH_TEST> state;
  draw_sky(frame, frame.scene.stages[stage], buffers);
  if (const ActiveLight* rainfall = frame.rainfall_on(stage)) draw_rain(frame, *rainfall, buffers);
}

void WeatherPass::draw_sky(const Frame& frame, const Stage& stage, const SceneBuffers& buffers) {
  const Sky& sky = *stage.atmosphere->sky;
  const auto& moon = stage.atmosphere->moon();
  buffers.surfaces.bind();
  sky_.use();
  sky_.set("u.rays", glm::mat3(stage.frame.inverse().matrix()) * frame.rays(buffers.size));
  sky_.set("u.zenith", sky.zenith.linear);
  sky_.set("u.horizon", sky.horizon.linear);
  sky_.set("u.to_moon", moon ? moon->toward() : -up);
  sky_.set("u.moon", moon ? glm::sqrt(moon->colour.linear) : vec3(0));
  sky_.set("u.clouds", std::max(sky.clouds, 0.8F * stage.atmosphere->rain));
  sky_.set("u.stars", sky.stars);
  sky_.set("u.time_s", frame.time_s);
  sky_.set("u.zone", sky_zone);
  sky_.set("u_vapour", vapour_);
  sky_.fill();
}

void WeatherPass::draw_rain(const Frame& frame, const ActiveLight& rainfall,
                            const SceneBuffers& buffers) {
  const Stage& stage = frame.scene.stages[rainfall.stage];
  const mat4 outward = stage.frame.matrix();
  const gl::Blending adding;
  buffers.lighting.bind();
  rain_.use();
  rain_.set("u_to_clip", frame.view.view_projection * outward);
  rain_.set("u_to_shelter", rainfall.faces.front().view_projection * outward);
  rain_.set("u_clip_plane", frame.list.clip_plane(rainfall.stage, 0) * outward);
  rain_.set("u_eye", stage.frame.to_inner(frame.view.eye));
  rain_.set("u_time", frame.time_s);
  rain_.set("u_rows", static_cast<float>(buffers.size.y));
  rain_.set("u_ambient", stage.atmosphere->sky->light.linear);
  rain_.set("u_lamps", lamps_on_rain(frame, rainfall.stage));
  rain_.set("u_shelter", rainfall.shadows->whole.texture);
  const auto drops = static_cast<int>(most_drops * particles_ * stage.atmosphere->rain);
  rain_.draw(GL_TRIANGLES, 3 * drops);
}

}  // namespace creak
