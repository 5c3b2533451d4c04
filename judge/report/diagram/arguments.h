// The structures that a solution is given, with what points into them.
#pragma once

#include "report/diagram/diagram.h"
#include "value/wiring.h"

namespace gridjudge::report {

// `exhibits` are the case's values and then its answers; those that are drawn become Linked. Lists that join
// are one diagram. A node is marked with each argument that it is, and with each answer that can only mean
// it.
std::vector<Diagram> argument_diagrams(const Wiring& wiring, const Value& input,
                                       std::vector<Exhibit>& exhibits);

}  // namespace gridjudge::report
