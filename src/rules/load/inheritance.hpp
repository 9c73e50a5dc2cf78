#pragma once

#include "core/fields.hpp"

namespace creak {

/// The entry of a map that a node names. Reports if there is none.
const Node* look_up_record(const Node& name, const Node& records, std::string_view kind,
                           Reader& reader);

/// Adds the fields that a record lacks from another.
void fill_in(Node& record, const Node& base);

/// An entry's own fields, over those of the one among `bases` that it is `like`.
Node inherit(const Node& entry, const Node& bases, std::string_view kind, Reader& reader,
             int depth = 0);

}  // namespace creak
