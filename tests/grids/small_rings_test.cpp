#include "cycles/small_rings.h"

#include <gtest/gtest.h>

#include <bit>

namespace gridjudge::cycles {
namespace {

// One region with as many links as cells has one cycle, which is hollow unless it is a 2x2 block.
TEST(SmallRings, ListsWhatTryingEveryFigureFinds) {
    constexpr unsigned not_last_column = 0x7777;
    std::vector<unsigned> expected;
    for (unsigned figure = 1; figure < 1U << 16; ++figure) {
        const unsigned across = figure & figure >> 1 & not_last_column;
        const int links = std::popcount(across) + std::popcount(figure & figure >> 4);
        if (links != std::popcount(figure) || (across & across >> 4) != 0) continue;
        const auto pattern = shapes::paint(4, 4, [&](int r, int c) { return figure >> (4 * r + c) & 1; });
        if (std::ssize(shapes::region(pattern, shapes::first_cell(pattern, 1))) == links)
            expected.push_back(figure);
    }
    std::vector<unsigned> listed;
    SmallRings::each({4, 4}, 16, [&](const shapes::Pattern& pattern) {
        unsigned figure = 0;
        for (int i = 0; i < 16; ++i) figure |= static_cast<unsigned>(pattern.cells[i]) << i;
        listed.push_back(figure);
    });
    std::sort(listed.begin(), listed.end());
    EXPECT_FALSE(expected.empty());
    EXPECT_EQ(listed, expected);
}

}  // namespace
}  // namespace gridjudge::cycles
