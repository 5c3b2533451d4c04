// graph(G): every end of an edge is a node.
#include "rules/graphs/rule.h"

namespace gridjudge {

extern const Precondition graph_precondition = graphs::graph_precondition_of<graphs::Demands{}>();

}  // namespace gridjudge
