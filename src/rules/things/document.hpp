#pragma once

#include "rules/things/prop.hpp"

namespace creak {

/// Something that is copied into the journal when the player reads or observes it.
class Document : public Prop {
 public:
  void declare(Fields& fields) override;
  std::string_view label() const override;

  const Page& page() const { return page_; }
  /// Its title or, lacking one, its first words.
  std::string heading() const;
  std::span<const Clue* const> reveals() const override { return reveals_; }

 protected:
  bool is_usable() const override { return true; }
  bool act(const Play& play) const override;

  Page page_;

 private:
  std::vector<const Clue*> reveals_;
  int xp_ = 10;
  const Sound* sound_ = nullptr;
};

/// Closes the page that is being read, if there is one.
void put_down_page(const Play& play);

}  // namespace creak
