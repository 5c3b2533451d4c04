// In blind draws the answer seldom hangs on one row, so these plant a row for each position among decoys.
#include "gridjudge/v1.h"

namespace {

using gridjudge::v1::Random;
using Row = std::vector<int>;
using Input = std::tuple<std::vector<Row>, Row>;

constexpr int largest = 1000;

// Below the target in each position where that is possible.
Row below(Random& random, const Row& target) {
    Row row = target;
    for (int& value : row) value = std::max(1, value - (random.one_in(3) ? 1 : random.between(1, value)));
    return row;
}

// Meets the target in one position, but is above it in another, where that is possible.
Row decoy(Random& random, const Row& target) {
    Row row = below(random, target);
    const int high = random.below(3);
    if (target[high] == largest) return row;
    row[high] = random.one_in(2) ? target[high] + 1 : random.between(target[high] + 1, largest);
    const int met = (high + random.between(1, 2)) % 3;
    row[met] = target[met];
    return row;
}

// Odd turns leave one position without its row. Turns 0 and 1 of every four put the planted rows last.
Input planted(Random& random, int size, int turn) {
    const int top = size > 100 ? largest : random.pick({4, 20, largest});
    Row target(3);
    for (int& value : target) value = random.one_in(8) ? top : random.between(2, top);
    const int decoy_percent = turn % 4 < 2 ? 10 : 70;
    std::vector<Row> rows(size);
    for (Row& row : rows) row = random.percent(decoy_percent) ? decoy(random, target) : below(random, target);
    const int planted_count = std::min(size, 3);
    for (int i = 1; i <= planted_count; ++i) rows[size - i] = below(random, target);
    const int missing = turn % 2 == 1 ? random.below(3) : -1;
    for (int position = 0; position < 3; ++position) {
        if (position != missing) rows[size - 1 - position % planted_count][position] = target[position];
    }
    if (turn % 4 >= 2) random.shuffle(rows);
    return {rows, target};
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("planted", planted, 4);
}
