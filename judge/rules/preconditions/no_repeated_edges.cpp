// no_repeated_edges(G): no two edges have the same ends; if it is directed, in the same order.
#include "rules/graphs/rule.h"

namespace gridjudge {

extern const Precondition no_repeated_edges_precondition =
    graphs::graph_precondition_of<graphs::Demands{.no_repeats = true, .no_reversals = true},
                                  graphs::Demands{.no_repeats = true}>();

}  // namespace gridjudge
