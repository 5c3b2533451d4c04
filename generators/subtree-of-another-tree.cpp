// Two random trees seldom match beyond a leaf, so these graft one into the other, altered on odd turns.
#include "binary_trees/binary_trees.h"

namespace gridjudge::binary_trees {
namespace {

using Input = std::tuple<v1::Tree, v1::Tree>;

constexpr int reach = 10'000;

// `size` is at most 2000, so half of it is a legal size for the second tree.
int half(int size) {
    return (size + 1) / 2;
}

Input grafted(Random& random, int size, int turn) {
    const int wanted_count = any_count(random, half(size));
    Nodes wanted = grow(random, wanted_count, any_shape(random));
    label(random, wanted, reach);
    Nodes graft = wanted;
    if (turn % 2 == 1) alter(random, random.one_in(2) ? wanted : graft, reach);

    // The other nodes take their values from the graft, which makes false starts.
    Nodes host = grow(random, size - wanted_count, any_shape(random));
    for (Node& node : host) node.value = random.pick(graft).value;
    if (host.empty()) return {to_tree(graft), to_tree(wanted)};
    int at = random.below(std::ssize(host));
    while (host[at].left != none && host[at].right != none) ++at;
    const bool on_left = host[at].left == none && (host[at].right != none || random.one_in(2));
    const int top = append(host, graft);
    (on_left ? host[at].left : host[at].right) = top;
    return {to_tree(host), to_tree(wanted)};
}

// Chains of one value, so that every comparison runs to the bottom. They differ there on odd turns.
Input level_chains(Random& random, int size, int turn) {
    const Shape shape = turn % 4 < 2 ? Shape::LeftChain : Shape::RightChain;
    const Nodes host = grow(random, size, shape);
    Nodes wanted = grow(random, half(size), shape);
    wanted.back().value = turn % 2;
    return {to_tree(host), to_tree(wanted)};
}

}  // namespace
}  // namespace gridjudge::binary_trees

void generators(gridjudge::v1::Generators& add) {
    add.random("grafted", gridjudge::binary_trees::grafted, 16);
    add.worst_case("level-chains", gridjudge::binary_trees::level_chains, 4);
}
