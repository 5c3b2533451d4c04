#include "report/time_left.h"

#include <gtest/gtest.h>

namespace gridjudge::report {

TEST(TimeLeft, FollowsThePaceSoFarOnceThereIsOne) {
    using std::chrono::seconds;
    EXPECT_EQ(describe_count(0, 1100, seconds(9)), "0 of 1,100 done");
    EXPECT_EQ(describe_count(5, 10, seconds(1)), "5 of 10 done");
    EXPECT_EQ(describe_count(5, 10, seconds(12)), "5 of 10 done, about 15 s left");
    EXPECT_EQ(describe_count(100, 1100, seconds(150)), "100 of 1,100 done, about 25 min left");
    EXPECT_EQ(describe_count(100, 1100, seconds(450)), "100 of 1,100 done, about 1 h 15 min left");
    EXPECT_EQ(describe_count(10, 10, seconds(60)), "10 of 10 done");
}

}  // namespace gridjudge::report
