#include "space/tracer.hpp"

#include <embree3/rtcore.h>

#include <algorithm>
#include <glm/gtc/type_ptr.hpp>
#include <map>
#include <numeric>

namespace creak {
namespace {

using Device = std::unique_ptr<RTCDeviceTy, decltype(&rtcReleaseDevice)>;
using Scene = std::unique_ptr<RTCSceneTy, decltype(&rtcReleaseScene)>;

Scene new_scene(const Device& device) {
  Scene scene(rtcNewScene(device.get()), rtcReleaseScene);
  rtcSetSceneFlags(scene.get(), RTC_SCENE_FLAG_ROBUST);  // Otherwise rays slip through edges.
  return scene;
}

/// Geometries are numbered in the order in which they are attached.
void attach(const Scene& scene, RTCGeometry geometry) {
  rtcCommitGeometry(geometry);
  rtcAttachGeometry(scene.get(), geometry);
  rtcReleaseGeometry(geometry);
}

RTCGeometry new_triangles(const Device& device, const std::vector<vec3>& points,
                          const std::vector<std::uint32_t>& indices) {
  RTCGeometry geometry = rtcNewGeometry(device.get(), RTC_GEOMETRY_TYPE_TRIANGLE);
  void* point_buffer = rtcSetNewGeometryBuffer(geometry, RTC_BUFFER_TYPE_VERTEX, 0,
                                               RTC_FORMAT_FLOAT3, sizeof(vec3), points.size());
  void* index_buffer = rtcSetNewGeometryBuffer(geometry, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3,
                                               3 * sizeof(std::uint32_t), indices.size() / 3);
  std::ranges::copy(points, static_cast<vec3*>(point_buffer));
  std::ranges::copy(indices, static_cast<std::uint32_t*>(index_buffer));
  return geometry;
}

Scene scene_of(const Device& device, const Model& model) {
  Scene scene = new_scene(device);
  const auto frames = model.node_matrices();
  for (const Mesh& mesh : model.meshes) {
    attach(scene, new_triangles(device, model.positions(mesh, frames), mesh.indices));
  }
  rtcCommitScene(scene.get());
  return scene;
}

Scene scene_of(const Device& device, const std::vector<Fixture>& fixtures) {
  Scene scene = new_scene(device);
  std::map<const Model*, Scene> models;
  for (const Fixture& fixture : fixtures) {
    if (!models.contains(fixture.model)) {
      models.emplace(fixture.model, scene_of(device, *fixture.model));
    }
    RTCGeometry instance = rtcNewGeometry(device.get(), RTC_GEOMETRY_TYPE_INSTANCE);
    rtcSetGeometryInstancedScene(instance, models.at(fixture.model).get());
    rtcSetGeometryTransform(instance, 0, RTC_FORMAT_FLOAT4X4_COLUMN_MAJOR,
                            glm::value_ptr(fixture.matrix));
    attach(scene, instance);
  }
  rtcCommitScene(scene.get());
  return scene;
}

Scene scene_of(const Device& device, const std::vector<Triangle>& obstacles) {
  std::vector<vec3> points;
  for (const Triangle& obstacle : obstacles) {
    points.insert(points.end(), obstacle.begin(), obstacle.end());
  }
  std::vector<std::uint32_t> indices(points.size());
  std::iota(indices.begin(), indices.end(), 0);
  Scene scene = new_scene(device);
  if (!points.empty()) attach(scene, new_triangles(device, points, indices));
  rtcCommitScene(scene.get());
  return scene;
}

struct Gathering {
  const std::vector<Triangle>& all;
  Bounds box;
  std::vector<Triangle>& found;

  static bool visit(RTCPointQueryFunctionArguments* arguments) {
    const auto& self = *static_cast<Gathering*>(arguments->userPtr);
    const Triangle& obstacle = self.all[arguments->primID];
    if (Bounds::around(obstacle).overlaps(self.box)) self.found.push_back(obstacle);
    return false;
  }
};

}  // namespace

struct Tracer::Scenes {
  explicit Scenes(const Scenery& scenery)
      : fixtures(scene_of(device, scenery.fixtures)),
        obstacles(scene_of(device, scenery.obstacles)) {}

  // One thread builds the same tree every time, so ties between hits always break the same way.
  Device device{rtcNewDevice("threads=1"), rtcReleaseDevice};
  Scene fixtures;
  Scene obstacles;
};

Tracer::Tracer(const Scenery& scenery)
    : scenery_(scenery), scenes_(std::make_unique<Scenes>(scenery)) {}

Tracer::~Tracer() = default;

std::optional<Hit> Tracer::cast(const Ray& ray, float from_m) const {
  RTCRayHit query{};
  query.ray = {.org_x = ray.origin.x,
               .org_y = ray.origin.y,
               .org_z = ray.origin.z,
               .tnear = from_m,
               .dir_x = ray.direction.x,
               .dir_y = ray.direction.y,
               .dir_z = ray.direction.z,
               .tfar = ray.length_m,
               .mask = ~0U};
  query.hit.geomID = query.hit.instID[0] = RTC_INVALID_GEOMETRY_ID;
  RTCIntersectContext context;
  rtcInitIntersectContext(&context);
  rtcIntersect1(scenes_->fixtures.get(), &context, &query);
  if (query.hit.geomID == RTC_INVALID_GEOMETRY_ID) return std::nullopt;

  const Fixture& fixture = scenery_.fixtures[query.hit.instID[0]];
  const vec3 normal = fixture.matrix * vec4(query.hit.Ng_x, query.hit.Ng_y, query.hit.Ng_z, 0);
  return Hit{query.ray.tfar, glm::dot(normal, ray.direction) < 0, fixture.owner,
             &fixture.model->meshes[query.hit.geomID].material, normal};
}

void Tracer::gather(const Bounds& box, std::vector<Triangle>& found) const {
  const vec3 centre = box.centre();
  RTCPointQuery query{centre.x, centre.y, centre.z, 0, glm::length(box.size()) / 2};
  RTCPointQueryContext context;
  rtcInitPointQueryContext(&context);
  Gathering gathering{scenery_.obstacles, box, found};
  rtcPointQuery(scenes_->obstacles.get(), &query, &context, Gathering::visit, &gathering);
}

}  // namespace creak
