// Blind draws have many cycles or none; here one edge decides.
#include "graphs/courses.h"
#include "gridjudge/v1.h"

namespace {

using namespace gridjudge::graphs;

Courses one_edge_decides(Random& random, int size, int turn) {
    return nearly_acyclic(random, size, turn, 5000);
}

// The only cycle is a course that waits for itself.
Courses one_loop(Random& random, int size) {
    auto [nodes, edges] = one_edge_decides(random, size, 0);
    const int course = random.pick({0, nodes / 2, nodes - 1});
    edges.insert(edges.begin() + random.below(std::ssize(edges) + 1), {course, course});
    return {nodes, edges};
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("nearly_acyclic", one_edge_decides, 12);
    add.random("one_loop", one_loop);
    add.worst_case("many_paths", many_paths, 2);
    add.worst_case("chain", chain, 4);
}
