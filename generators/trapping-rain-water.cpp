// The greatest answers: one basin that spans the whole row.
#include "gridjudge/v1.h"

void generators(gridjudge::v1::Generators& add) {
    add.worst_case(
        "basin",
        [](gridjudge::v1::Random& random, int size, int turn) {
            std::vector<int> height(size);
            for (int& column : height) column = random.between(0, turn % 2 == 0 ? 0 : 1000);
            height.front() = height.back() = 100'000;
            return height;
        },
        2);
}
