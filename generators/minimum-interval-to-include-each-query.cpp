// Queries fall on and beside the ends of intervals, where the answer changes.
#include "gridjudge/v1.h"
#include "intervals/intervals.h"

namespace {

using namespace gridjudge::intervals;

constexpr Bounds bounds{1, 10'000'000, 0};

using Input = std::tuple<Intervals, std::vector<int>>;

// The rows in any order, with as many queries.
Input asked(Random& random, Intervals rows) {
    random.shuffle(rows);
    std::vector<int> queries(rows.size());
    for (int& query : queries) query = near_an_end(random, rows, bounds);
    return {rows, queries};
}

// Each query lies just past an interval and in none, so a scan for the first that holds it never ends early.
Input all_missed(Random& random, int size) {
    Intervals rows = apart(random, size, {bounds.low, bounds.high - 1, 0}, 2);
    std::vector<int> queries(size);
    for (int i = 0; i < size; ++i) queries[i] = rows[i][1] + 1;
    random.shuffle(rows);
    random.shuffle(queries);
    return {rows, queries};
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random(
        "scattered", [](Random& random, int size) { return asked(random, scattered(random, size, bounds)); },
        2);
    add.worst_case("nested", [](Random& random, int size) { return asked(random, nested(size, bounds)); });
    add.worst_case("sliding", [](Random& random, int size) {
        return asked(random, sliding(size, bounds, bounds.width() / 2));
    });
    add.worst_case("all_missed", all_missed);
}
