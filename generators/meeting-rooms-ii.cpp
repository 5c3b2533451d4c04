// Schedules that need anything from one room to a room for each meeting.
#include "gridjudge/v1.h"
#include "intervals/intervals.h"

namespace {

using namespace gridjudge::intervals;

constexpr Bounds bounds{0, 1'000'000, 1};

// A few rooms are never idle, so each meeting starts just as another ends.
Intervals back_to_back(Random& random, int size) {
    std::vector<int> free_at(random.between(1, std::min(size, 50)));
    const int longest = std::min(random.pick({3, 100}), bounds.width() / size);
    Intervals rows(size);
    for (auto& row : rows) {
        int& time = free_at[random.below(free_at.size())];
        row = {time, time + random.between(1, longest)};
        time = row[1];
    }
    random.shuffle(rows);
    return rows;
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("scattered", [](Random& random, int size) { return scattered(random, size, bounds); }, 4);
    add.random("back_to_back", back_to_back, 3);
    add.worst_case(
        "nested",
        [](Random& random, int size, int turn) { return reordered(random, nested(size, bounds), turn); }, 2);
    add.worst_case(
        "sliding",
        [](Random& random, int size, int turn) {
            return reordered(random, sliding(size, bounds, bounds.width() / 3), turn);
        },
        1);
    add.worst_case(
        "apart",
        [](Random& random, int size, int turn) {
            return reordered(random, apart(random, size, bounds, 0), turn);
        },
        1);
}
