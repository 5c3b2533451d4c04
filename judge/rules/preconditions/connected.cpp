// connected(G): in one part. If it is directed, every node can be reached from the first.
#include "rules/graphs/rule.h"

namespace gridjudge {

extern const Precondition connected_precondition =
    graphs::graph_precondition_of<graphs::Demands{.connected = true},
                                  graphs::Demands{.connected = true, .reachable = true}>();

}  // namespace gridjudge
