// The guided search, through the real program, on the problems in fixtures/.
#include "tests/judge/common.h"

namespace gridjudge::tests {
namespace {

class Search : public testing::Test {
protected:
    Search() { fs::copy(in_source("tests/search/fixtures"), desk.path(), fs::copy_options::recursive); }

    json judge(const std::string& verb, const std::string& file, const std::string& problem,
               const std::vector<std::string>& flags = {}) const {
        std::vector<std::string> arguments{verb, file, "--problem", problem};
        arguments.insert(arguments.end(), flags.begin(), flags.end());
        return desk.result(arguments);
    }

    const std::string rare_steps = "solutions/widest-step/wrong_answer/two_rare_steps.cpp";
    const Desk desk;
};

TEST_F(Search, SlownessOnTwoShapesOrALadderTimesOut) {
    for (const auto& [problem, file] : {std::pair("longest-run", "walks_again"),
                                        {"window-maxima", "rescans"},
                                        {"task-order", "never_done"}}) {
        const std::string path = fmt::format("solutions/{}/time_limit_exceeded/{}.cpp", problem, file);
        EXPECT_EQ(judge("submit", path, problem, {"--time-limit-ms", "200"})["verdict"], "TLE") << problem;
    }
}

TEST_F(Search, ASentinelThatIsAResultTooAndATotalReducedTooEarlyAreCaught) {
    EXPECT_EQ(judge("submit", "solutions/cheapest-descent/time_limit_exceeded/minus_one_is_unknown.cpp",
                    "cheapest-descent", {"--time-limit-ms", "200"})["verdict"],
              "TLE");
    const json result =
        judge("submit", "solutions/all-but-largest/wrong_answer/reduces_early.cpp", "all-but-largest");
    EXPECT_EQ(result["verdict"], "WA");
    EXPECT_EQ(result["stages"].back()["name"], "guided");
}

TEST_F(Search, AClimbFindsASlowInputThatNoGeneratorMakes) {
    const std::vector<json> results = desk.results({"regress", "groups"});
    EXPECT_EQ(results.at(0)["verdict"], "AC") << results.at(0);
    EXPECT_EQ(results.at(1)["verdict"], "TLE") << results.at(1);
    EXPECT_EQ(results.at(1)["stages"].back()["name"], "guided");
}

TEST_F(Search, ComparisonsLeadToValuesThatTheSourceDoesNotSpell) {
    const json result = judge("submit", rare_steps, "widest-step");
    EXPECT_EQ(result["verdict"], "WA");
    EXPECT_EQ(result["stages"].back()["name"], "guided");
    const json numbers = result["failure"]["input"][0];
    ASSERT_EQ(numbers.size(), 3U) << result;
    EXPECT_EQ(numbers[1].get<int>() - numbers[0].get<int>(), 131'415);
    EXPECT_EQ(judge("submit", rare_steps, "widest-step", {"-j", "1"})["cases"], result["cases"]);
}

TEST_F(Search, AHeavyFirstCallDoesNotEndTheSearch) {
    desk.write("cases/widest-step/examples.txt", "Input: nums = [77,78,79,99]\nOutput: 20\n");
    const std::string heavy =
        "if (nums.size() == 4 && 1LL * nums[1] * nums[3] == 7722) for (volatile int i = 0; i < 1 << 23;) i = "
        "i + "
        "1;\n";
    desk.write("mine.cpp", replace_all(desk.read(rare_steps), "    int rare = 1;", heavy + "int rare = 1;"));
    EXPECT_EQ(judge("submit", "mine.cpp", "widest-step")["verdict"], "WA");
}

TEST_F(Search, AReferenceThatFailsOnAGuidedInputCostsNoVerdict) {
    const std::string right = desk.read("solutions/widest-step/solution.cpp");
    const auto with = [&](const std::string& first) {
        return replace_all(right, "int widest = 0;", first + "int widest = 0;");
    };
    desk.write("faulty.cpp", with("if (nums[0] == 4'321'987) abort();"));
    desk.write("mine.cpp", with("if (nums[0] == 4'321'987) nums.reserve(9);"));
    EXPECT_EQ(judge("submit", "mine.cpp", "widest-step", {"--against", "faulty.cpp"})["verdict"], "AC");
    desk.write("solutions/widest-step/solution.cpp", desk.read("faulty.cpp"));
    EXPECT_EQ(judge("submit", "mine.cpp", "widest-step")["verdict"], "AC");
    EXPECT_EQ(desk.results({"regress", "widest-step"}).at(0)["verdict"], "RE");
}

TEST_F(Search, WhatIsHardForAQuickReferenceIsExcused) {
    const std::string slow = "solutions/groups/time_limit_exceeded/long_paths.cpp";
    desk.write("mine.cpp", desk.read(slow));
    desk.write("theirs.cpp", desk.read(slow));
    EXPECT_EQ(judge("submit", "mine.cpp", "groups", {"--against", "theirs.cpp"})["verdict"], "AC");
}

TEST_F(Search, StressSearchesToo) {
    EXPECT_EQ(judge("stress", rare_steps, "widest-step", {"--cases", "300000"})["verdict"], "WA");
}

TEST_F(Search, TheRulesOfTheCommandLineHold) {
    EXPECT_EQ(judge("submit", rare_steps, "widest-step", {"--size", "2"})["verdict"], "AC");
    EXPECT_EQ(judge("submit", rare_steps, "widest-step", {"--where", "0 <= nums[i] <= 10^5"})["verdict"],
              "AC");
}

TEST_F(Search, LinesThatNoInputReachesAreNamed) {
    desk.write("mine.cpp", R"(int never(int x) {
    return x;
}
int widestStep(vector<int>& nums) {
    if (nums.empty()) {
        return never(0);
    }
    int widest = 0;
    if (nums.size() > 900)
        widest = abs(nums[1] - nums[0]);
    vector<int> copy = nums;
    for (size_t i = 1; i < copy.size(); ++i) {
        widest = max(widest, abs(copy[i] - copy[i - 1]));
        if (widest < 0) return -1;
        if (widest < 0)
            widest = 0;
    }
    return widest;
}
)");
    for (const char* compiler : {"clang++-19", "g++"}) {
        const json result = judge("submit", "mine.cpp", "widest-step", {"--cxx", compiler});
        std::vector<int> lines;
        for (const json& line : result.at("unreached")) lines.push_back(line["line"]);
        EXPECT_THAT(lines, testing::ElementsAre(6, 16)) << compiler;
        EXPECT_THAT(result["remarks"].dump(), HasSubstr("no traced input reached lines 6, 16"));
    }
}

}  // namespace
}  // namespace gridjudge::tests
