#include "rules/load/game_reader.hpp"
#include "rules/play.hpp"
#include "rules/things/prop.hpp"

namespace creak {
namespace {

class Npc : public Prop {
 public:
  Npc() { animation_ = "idle"; }

  void declare(Fields& fields) override {
    Prop::declare(fields);
    fields["model"].preset("visitor");
  }

  vec3 eye_catcher(const View& /*view*/) const override {
    return box_.pose.position + up * (0.87F * box_.local.max.y);
  }

 private:
  std::string_view verb(const View& view) const override { return view.game().texts.talk; }
  std::string_view speaker() const override { return label(); }
};

}  // namespace

void add_npc(Vocabulary& vocabulary) {
  vocabulary.things.add<Npc>("npc", "A figure. With `lines` it talks, under its `label`.");
}

}  // namespace creak
