#include <algorithm>

#include "rules/load/site.hpp"
#include "rules/scene.hpp"
#include "space/model_builder.hpp"

namespace creak {
namespace {

class Block : public Thing {
 public:
  void declare(Fields& fields) override {
    fields.add("from", from_, "One corner.").metres(-2000, 2000).required();
    fields.add("to", to_, "The opposite corner.").metres(-2000, 2000).required();
    fields.add("material", material_, "How it looks and sounds.").preset("stone");
    Thing::declare(fields);
  }

  void place(Site& site) override {
    box_.local = Bounds::spanning(from_, to_);
    const vec3 size = box_.local.size();
    if (std::min({size.x, size.y, size.z}) == 0) {
      return site.report("to", "This block is flat. Its corners must differ in x, y and z.");
    }
    ModelBuilder model;
    model.box(box_, *material_);
    model_ = site.library.adopt(std::move(model).finish());
    site.level.scenery.fixtures.push_back({id, model_});
    site.make_solid(*this, box_);
  }

  bool is_platform() const override { return !can_vanish(); }

  void fit(const View& /*view*/, std::vector<Panel>& panels) const override {
    panels.push_back({id, box_});
  }

  void show(const View& /*view*/, Stage& stage) const override {
    stage.actors.push_back({stage.key(id), model_});
  }

 private:
  vec3 from_{};
  vec3 to_{};
  const Material* material_ = nullptr;
  const Model* model_ = nullptr;
};

}  // namespace

void add_block(Vocabulary& vocabulary) {
  vocabulary.things.add<Block>("block", "A solid box: a pillar, a step, a screen, a barricade.");
}

}  // namespace creak
