// Blind draws have many cycles or none; here one edge decides.
#include "graphs/courses.h"
#include "gridjudge/v1.h"

namespace {

using namespace gridjudge::graphs;

Courses one_edge_decides(Random& random, int size, int turn) {
    return nearly_acyclic(random, size, turn, 10'000);
}

// `size` pairs among as few courses as can hold them, which leaves hardly any choice of order.
Courses dense(Random& random, int size) {
    Edges edges;
    int nodes = 1;
    for (; std::ssize(edges) < size && nodes < most_courses; ++nodes) {
        for (int earlier = 0; earlier < nodes && std::ssize(edges) < size; ++earlier)
            edges.push_back({nodes, earlier});
    }
    relabel(random, edges, nodes);
    return {nodes, edges};
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("nearly_acyclic", one_edge_decides, 12);
    add.worst_case("dense", dense);
    add.worst_case("many_paths", many_paths, 2);
    add.worst_case("chain", chain, 4);
}
