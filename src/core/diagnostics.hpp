#pragma once

#include <memory>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

namespace creak {

/// A place in a file. Lines and columns count from 1.
struct Source {
  std::shared_ptr<const std::string> file;
  int line = 1;
  int column = 1;

  static Source start_of(const std::string& file) {
    return {std::make_shared<const std::string>(file)};
  }
};

struct Problem {
  std::string file;
  int line = 1;
  int column = 1;
  std::string message;

  /// In the form that editors jump to: `file:line:column: message`.
  std::string text() const;
  auto operator<=>(const Problem&) const = default;
};

/// Everything found wrong so far. Reading goes on after a problem, so that one run shows them all.
class Problems {
 public:
  void add(const Source& at, std::string message);
  void add(const Problems& others);

  /// Counts a failure that only follows from a problem already reported, and says nothing of it.
  void note_consequence() { ++reports_; }

  bool empty() const { return distinct_.empty(); }

  /// Grows with every report, even of a problem that is already known.
  std::size_t reports() const { return reports_; }

  /// In file order, each once, though a faulty template is read for every thing that is like it.
  const std::set<Problem>& list() const { return distinct_; }

 private:
  std::set<Problem> distinct_;
  std::size_t reports_ = 0;
};

/// A fault in a user's file or system, as opposed to one in Creak. The message is for the user.
struct Fault : std::runtime_error {
  using std::runtime_error::runtime_error;
};

}  // namespace creak
