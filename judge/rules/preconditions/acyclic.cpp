// acyclic(G): directed, and no path returns to its start.
#include "rules/graphs/rule.h"

namespace gridjudge {

extern const Precondition acyclic_precondition =
    graphs::graph_precondition_of<graphs::Demands{.acyclic = true}>();

}  // namespace gridjudge
