// no_loops(G): no edge joins a node to itself.
#include "rules/graphs/rule.h"

namespace gridjudge {

extern const Precondition no_loops_precondition =
    graphs::graph_precondition_of<graphs::Demands{.no_loops = true}>();

}  // namespace gridjudge
