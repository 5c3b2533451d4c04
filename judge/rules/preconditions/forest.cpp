// forest(G): without a cycle. If it is directed, edges lead away from the roots.
#include "rules/graphs/rule.h"

namespace gridjudge {

extern const Precondition forest_precondition =
    graphs::graph_precondition_of<graphs::Demands{.forest = true},
                                  graphs::Demands{.forest = true, .one_parent = true}>();

}  // namespace gridjudge
