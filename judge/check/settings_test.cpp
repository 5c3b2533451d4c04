#include "check/settings.h"

#include <gtest/gtest.h>
#include <array>

namespace gridjudge {

TEST(Shards, CoverEverythingOnceInNearlyEqualParts) {
    for (const std::uint64_t total : std::array<std::uint64_t, 4>{0, 2, 1000, UINT64_MAX}) {
        for (const std::size_t count : {1, 3, 7}) {
            std::uint64_t reached = 0;
            for (Shard shard{0, count}; shard.index < count; ++shard.index) {
                EXPECT_EQ(shard.begin(total), reached);
                EXPECT_LE(shard.end(total) - reached - total / count, 1U);
                reached = shard.end(total);
            }
            EXPECT_EQ(reached, total);
        }
    }
}

}  // namespace gridjudge
