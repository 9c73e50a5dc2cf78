#include "assets/gltf.hpp"

#include <gmock/gmock.h>

#include <sstream>

#include "support/trial.hpp"

namespace creak {
namespace {

std::vector<std::string> split(const std::string& text, char separator) {
  std::vector<std::string> parts;
  std::istringstream stream(text);
  for (std::string part; std::getline(stream, part, separator);) parts.push_back(part);
  return parts;
}

vec3 point_in(const std::string& text) {
  vec3 point;
  std::istringstream(text) >> point.x >> point.y >> point.z;
  return point;
}

// CREAK_SAMPLE_FILES is a folder of other people's models, with their figures in EXPECTED.tsv.
TEST(Gltf, OtherPeoplesFilesHaveTheirKnownTrianglesAndBounds) {
  const char* folder = std::getenv("CREAK_SAMPLE_FILES");
  if (folder == nullptr) GTEST_SKIP() << "CREAK_SAMPLE_FILES is not set";
  int checked = 0;
  for (const std::string& row : split(read_file(Path(folder) / "EXPECTED.tsv"), '\n')) {
    const auto cells = split(row, '\t');
    if (cells.at(1) != "gltf") continue;
    SCOPED_TRACE(cells[0]);
    const Model model = read_gltf(Path(folder) / cells[0], {});
    EXPECT_EQ(model.triangles().size(), std::stoul(cells.at(9)));
    EXPECT_LT(glm::distance(model.bounds.min, point_in(cells.at(10))), 1e-3);
    EXPECT_LT(glm::distance(model.bounds.max, point_in(cells.at(11))), 1e-3);
    EXPECT_EQ(model.animations.size(), std::stoul(cells.at(14)));
    ++checked;
  }
  EXPECT_GT(checked, 0);
}

TEST(Gltf, ADamagedModelIsNamedWhereItIsUsed) {
  Files files = one_level(
      "rooms: {r: {from: [0, 0], to: [4, 4]}}\n"
      "things: {s: {type: start, at: [1, 1]}, p: {type: prop, model: own, at: [3, 3]}}");
  files["models/own.glb"] = read_file(source_folder() / "kit/models/key.glb").substr(0, 900);
  EXPECT_THAT(problems_in(files),
              testing::ElementsAre(testing::ContainsRegex("here.yaml:2:.*own.glb")));
}

}  // namespace
}  // namespace creak
