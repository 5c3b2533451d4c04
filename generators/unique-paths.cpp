// Most pairs of sides have too many paths, and those that do not are few enough to list.
#include "gridjudge/v1.h"

namespace {

using gridjudge::v1::Random;
using Input = std::tuple<int, int>;

constexpr int longest_side = 100;

// The most columns, up to `limit`, that a grid with these rows may have.
int most_columns(int rows, int limit) {
    long long paths = 1;
    for (int columns = 2; columns <= limit; ++columns) {
        paths = paths * (rows + columns - 2) / (columns - 1);
        if (paths > 2'000'000'000) return columns - 1;
    }
    return limit;
}

void every_grid(const gridjudge::v1::Emit<Input>& emit) {
    for (int rows = 1; rows <= longest_side; ++rows) {
        const int most = most_columns(rows, longest_side);
        for (int columns = 1; columns <= most; ++columns) emit({rows, columns});
    }
}

Input most_paths(Random&, int size, int turn) {
    const int other = most_columns(size, size);
    return turn % 2 == 0 ? Input{size, other} : Input{other, size};
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.enumeration<Input>("every_grid", "every allowed grid", every_grid);
    add.worst_case("most_paths", most_paths, 2);
}
