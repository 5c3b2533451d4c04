#include "check/execute/share.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

namespace gridjudge {

TEST(Share, DealsEveryPositionOnce) {
    Share share(1000);
    std::multiset<std::uint32_t> dealt;
    while (!share.is_exhausted()) {
        const std::vector<std::uint32_t> part = share.next(1);
        EXPECT_TRUE(std::ranges::is_sorted(part));
        dealt.insert(part.begin(), part.end());
    }
    EXPECT_EQ(dealt.size(), 1000U);
    EXPECT_EQ(std::set(dealt.begin(), dealt.end()).size(), 1000U);
    EXPECT_EQ(*dealt.rbegin(), 999U);
}

TEST(Share, IsSpreadOverTheBatchAndOverItsLastDigits) {
    Share share(32'768);
    std::set<std::uint32_t> sixteenths;
    std::set<std::uint32_t> remainders;
    for (int turn = 0; turn < 3; ++turn) {
        for (const std::uint32_t position : share.next(1)) {
            sixteenths.insert(position / 2048);
            remainders.insert(position % 16);
        }
    }
    EXPECT_EQ(sixteenths.size(), 16U);
    EXPECT_EQ(remainders.size(), 16U);
}

TEST(Share, DealsWhatFitsInTheTimeLeft) {
    Share share(1000);
    const std::size_t dealt = share.next(1).size() + share.next(1).size();
    share.add_time(1);
    EXPECT_EQ(share.next(2).size(), 2 * dealt + 1);
}

}  // namespace gridjudge
