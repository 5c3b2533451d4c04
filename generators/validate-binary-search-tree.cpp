// A random tree is hardly ever a search tree, so these make one and then, on odd turns, spoil one value.
#include <climits>

#include "binary_trees/binary_trees.h"

namespace gridjudge::binary_trees {
namespace {

// Consecutive or spread out; about zero or at an end of the range.
std::vector<int> rising_values(Random& random, int count) {
    const int widest_gap = random.pick({1, 3, INT_MAX / count});
    std::vector<int> values(count);
    for (int i = 1; i < count; ++i) values[i] = values[i - 1] + random.between(1, widest_gap);
    const int shift = random.pick({0, -values[count / 2], INT_MIN, INT_MAX - values.back()});
    for (int& value : values) value += shift;
    if (random.one_in(6)) values.front() = INT_MIN;
    if (random.one_in(6)) values.back() = INT_MAX;
    return values;
}

// Two neighbours in inorder, which are often far apart in the tree, become equal or change places.
void spoil(Random& random, std::vector<int>& values) {
    const int last = std::ssize(values) - 1;
    if (last == 0) return;
    const int at = random.pick({1, last, random.between(1, last), (last + 1) / 2});
    switch (random.below(3)) {
        case 0: values[at] = values[at - 1]; break;
        case 1: values[at - 1] = values[at]; break;
        default: std::swap(values[at - 1], values[at]);
    }
}

v1::Tree search_tree(Random& random, int size, int turn) {
    const int count = any_count(random, size);
    Nodes nodes = grow(random, count, any_shape(random));
    std::vector<int> values = rising_values(random, count);
    if (turn % 2 == 1) spoil(random, values);
    const std::vector<int> order = inorder(nodes);
    for (int i = 0; i < count; ++i) nodes[order[i]].value = values[i];
    return to_tree(nodes);
}

}  // namespace
}  // namespace gridjudge::binary_trees

void generators(gridjudge::v1::Generators& add) {
    add.random("nearly-ordered", gridjudge::binary_trees::search_tree, 12);
}
