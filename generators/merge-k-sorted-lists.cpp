// The most nodes, shared among many short lists or a few long ones.
#include "gridjudge/v1.h"

namespace {

using namespace gridjudge::v1;

constexpr int longest_list = 500;

std::vector<List> dealt(Random& random, int size, int turn) {
    const int length = std::min(size, std::array{1, longest_list, 3, 100}[turn % 4]);
    std::vector<List> lists(size / length);
    for (List& list : lists) {
        list.values.resize(length);
        for (int& value : list.values) value = random.between(-10'000, 10'000);
        std::ranges::sort(list.values);
    }
    // Empty lists in between bring the number of lists to its maximum too.
    if (turn % 4 == 2) lists.resize(size);
    random.shuffle(lists);
    return lists;
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.worst_case("dealt", dealt, 4);
}
