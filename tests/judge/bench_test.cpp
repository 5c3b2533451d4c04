// These look at what `bench` reports, and leave how fast anything is to scripts/benchmark.
#include "tests/judge/common.h"

namespace gridjudge::tests {
namespace {

TEST(Bench, EveryWorstCaseIsTimedAtFullSize) {
    const json result = Desk().result({"bench", cycles_solution("union_find")});
    EXPECT_EQ(result["verdict"], "AC");
    EXPECT_GE(result["timings"].size(), 6);
    for (const json& timing : result["timings"]) {
        EXPECT_EQ(timing["shape"], "500x500");
        EXPECT_LE(timing["low_ms"], timing["median_ms"]);
        EXPECT_LE(timing["median_ms"], timing["high_ms"]);
    }
}

TEST(Bench, AnswersAreCheckedWhileTiming) {
    const Desk desk;
    add_total(desk);
    desk.write("wrong.cpp", total_after("return 7;"));
    EXPECT_EQ(desk.result({"bench", "wrong.cpp"})["verdict"], "WA");
}

TEST(Bench, GrowthWorksForASolutionThatCannotReachTheMaximum) {
    const Desk desk;
    desk.write("pairs.cpp",
               total_after("volatile int pairs = 0; for (int a : nums) for (int b : nums) pairs = a + b;"));
    const json result = desk.result({"bench", "pairs.cpp", "--where", "1 <= nums.length <= 10^6", "--gen",
                                     "max_equal", "--time-limit-ms", "100", "--growth"});
    EXPECT_EQ(result["verdict"], "TLE");
    EXPECT_GE(result["growth"]["points"].size(), 4);
    EXPECT_GT(result["exponent"].get<double>(), 0);
    EXPECT_THAT(result["growth"]["crosses_limit"].get<std::string>(), HasSubstr("100 ms"));
}

// The one built-in input has equal numbers. The search ends at its first timeout, long before its budget.
TEST(Bench, SearchFindsASlowInputThatNoGeneratorGives) {
    const Desk desk;
    add_total(desk);
    desk.write("mine.cpp", total_after("while (nums.front() != nums.back()) {}"));
    const json result =
        desk.result({"bench", "mine.cpp", "--gen", "max_equal", "--search", "300", "--out", "slow.txt"});
    EXPECT_EQ(result["verdict"], "TLE");
    EXPECT_FALSE(result["search"]["built_in"].contains("timed_out")) << result;
    EXPECT_EQ(result["search"]["found"]["timed_out"], true);
    const json saved =
        desk.result({"run", "solutions/total/solution.cpp", "--input", "slow.txt"})["runs"].at(0);
    EXPECT_NE(saved["input"][0].front(), saved["input"][0].back());
}

TEST(Bench, SearchSavesItsSlowestInputAsACaseFile) {
    const Desk desk;
    add_total(desk);
    const json result =
        desk.result({"bench", "solutions/total/solution.cpp", "--search", "0.5", "--out", "slow.txt"});
    EXPECT_GT(result["search"]["tried"], 0);
    const json again = desk.result({"run", "solutions/total/solution.cpp", "--input", "slow.txt"});
    EXPECT_EQ(again["verdict"], "AC");
    EXPECT_EQ(again["compared"], 1);
    EXPECT_EQ(again["runs"][0]["input"][0].size(), result["search"]["found"]["elements"]);
}

}  // namespace
}  // namespace gridjudge::tests
