#include "rules/load/inheritance.hpp"

namespace creak {

const Node* look_up_record(const Node& name, const Node& records, std::string_view kind,
                           Reader& reader) {
  if (const Node* found = records.find(name.text)) return found;
  std::vector<std::string> names;
  names.reserve(records.children.size());
  for (const Node& each : records.children) names.push_back(each.key);
  reader.report_unknown(name, kind, names);
  return nullptr;
}

void fill_in(Node& record, const Node& base) {
  for (const Node& field : base.children) {
    if (record.find(field.key) == nullptr) record.children.push_back(field);
  }
}

Node inherit(const Node& entry, const Node& bases, std::string_view kind, Reader& reader,
             int depth) {
  constexpr int deepest = 16;
  if (!reader.expect(entry, Node::Kind::map, "fields, such as `{type: prop, ...}`")) return entry;
  const Node* like = entry.find("like");
  const Node* base = like != nullptr ? look_up_record(*like, bases, kind, reader) : nullptr;
  if (base == nullptr) return entry;
  if (depth == deepest) {
    reader.report(like->at, fmt::format("These {}s are `like` one another in a circle.", kind));
    return entry;
  }
  Node record = entry;
  fill_in(record, inherit(*base, bases, kind, reader, depth + 1));
  return record;
}

}  // namespace creak
