#pragma once

#include "rules/load/game_reader.hpp"
#include "rules/play.hpp"

namespace creak {

/// The condition that one variable of a named flag, clue or thing is set.
template <class T>
class IsSet : public Condition {
 public:
  IsSet(std::string_view field, ProgressVar T::* var) : field_(field), var_(var) {}

  void declare(Fields& fields) override { fields.add(field_, subject_, "Which one.").required(); }
  bool holds(const View& view) const override { return view.is(subject_->*var_); }
  void access(Access& access) const override { access.reads.insert(subject_->*var_); }

 protected:
  const T* subject_ = nullptr;

 private:
  std::string_view field_;
  ProgressVar T::* var_;
};

}  // namespace creak
