// tree(G): connected and without a cycle. If it is directed, edges lead away from one root.
#include "rules/graphs/rule.h"

namespace gridjudge {

extern const Precondition tree_precondition =
    graphs::graph_precondition_of<graphs::Demands{.connected = true, .forest = true},
                                  graphs::Demands{.connected = true, .forest = true, .one_parent = true}>();

}  // namespace gridjudge
