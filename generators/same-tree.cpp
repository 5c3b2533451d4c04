// Two random trees differ at once, so these are copies of one tree, with a small change on odd turns.
#include "binary_trees/binary_trees.h"

namespace gridjudge::binary_trees {
namespace {

constexpr int reach = 10'000;

std::tuple<v1::Tree, v1::Tree> twins(Random& random, int size, int turn) {
    const int count = any_count(random, size);
    Nodes first = grow(random, count, any_shape(random));
    label(random, first, reach);
    Nodes second = first;
    if (turn % 2 == 1) alter(random, random.one_in(2) ? first : second, reach);
    return {to_tree(first), to_tree(second)};
}

// The root and a child hold the same three digits in both trees, but split differently.
std::tuple<v1::Tree, v1::Tree> split_digits(Random& random, int size) {
    const int count = any_count(random, size);
    Nodes first = grow(random, count, any_shape(random));
    label(random, first, reach);
    Nodes second = first;
    if (count > 1) {
        const int digits = random.between(111, 999);
        first[0].value = digits / 100;
        first[1].value = digits % 100;
        second[0].value = digits / 10;
        second[1].value = digits % 10;
    }
    return {to_tree(first), to_tree(second)};
}

}  // namespace
}  // namespace gridjudge::binary_trees

void generators(gridjudge::v1::Generators& add) {
    add.random("twins", gridjudge::binary_trees::twins, 40);
    add.random("split-digits", gridjudge::binary_trees::split_digits);
}
