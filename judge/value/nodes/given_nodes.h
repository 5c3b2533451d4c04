// The nodes that a solution is given.
#pragma once

#include "value/harness.h"

namespace gridjudge {

// Appends the nodes of a value as a case writes it, and returns the first, or wire::no_node.
int add_nodes(wire::NodeKind kind, const Value& value, wire::NodeTable& table);

// Adds to `table` the nodes of each slot that is itself linked, with their cycles, joins and marks. Returns
// each slot's node, or wire::no_node. `input` obeys the wiring's rules, and is no design class's.
std::vector<int> add_slots(const Wiring& wiring, const Value& input, wire::NodeTable& table);

}  // namespace gridjudge
