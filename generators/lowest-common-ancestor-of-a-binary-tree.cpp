// Trees as large or as deep as the validator allows, with two nodes that often part far below the root.
#include "binary_trees/binary_trees.h"

namespace gridjudge::binary_trees {
namespace {

using Input = std::tuple<v1::Tree, int, int>;

constexpr int longest_chain = 10'000;

// `first` and `second` are different nodes.
Input labelled(Random& random, Nodes nodes, int first, int second) {
    const int count = std::ssize(nodes);
    const int step = random.pick({1, 1'000'000'000 / count});
    std::vector<int> values(count);
    for (int at = 0; at < count; ++at) values[at] = (at - count / 2) * step;
    random.shuffle(values);
    for (int at = 0; at < count; ++at) nodes[at].value = values[at];
    if (random.one_in(2)) std::swap(first, second);
    return {to_tree(nodes), values[first], values[second]};
}

// Nodes that are close in preorder mostly have a deep common ancestor.
Input nearby(Random& random, int size) {
    const int count = std::max(2, any_count(random, size));
    Nodes nodes = grow(random, count, count > longest_chain ? Shape::Bushy : any_shape(random));
    const int gap = random.between(1, std::min(count - 1, random.pick({3, 30, count})));
    const int first = random.below(count - gap);
    return labelled(random, std::move(nodes), first, first + gap);
}

// The two lowest nodes of a chain.
Input deepest(Random& random, int size, int turn) {
    constexpr std::array chains{Shape::LeftChain, Shape::RightChain, Shape::BentChain};
    const int count = std::clamp(size, 2, longest_chain);
    return labelled(random, grow(random, count, chains[turn % 3]), count - 2, count - 1);
}

}  // namespace
}  // namespace gridjudge::binary_trees

void generators(gridjudge::v1::Generators& add) {
    add.random("nearby", gridjudge::binary_trees::nearby, 6);
    add.random("deepest", gridjudge::binary_trees::deepest, 3);
}
