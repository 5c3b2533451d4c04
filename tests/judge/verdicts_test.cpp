#include "tests/judge/common.h"

namespace gridjudge::tests {
namespace {

// Each fixture opens with "// VERDICT: words that its message or remarks must hold".
void expect_fixture_verdicts(const std::vector<std::string>& arguments, std::size_t count) {
    const Desk desk;
    add_total(desk);
    const Finished finished = desk.judge(arguments);
    EXPECT_EQ(finished.status, 1) << finished.err;
    ASSERT_EQ(finished.lines().size(), count);
    for (const json& line : finished.lines()) {
        const std::string text = read_file(line["solution"].get<std::string>());
        const std::string_view first = split_lines(text).front().substr(3);
        EXPECT_EQ(line["verdict"], first.substr(0, first.find(':'))) << line;
        EXPECT_THAT(message_of(line) + line.value("remarks", json()).dump(),
                    HasSubstr(std::string(first.substr(first.find(':') + 2))));
    }
}

std::string misbehaviour(const std::string& name = "") {
    return in_source("tests/judge/fixtures/misbehaviour/" + name);
}

TEST(Verdicts, EachMisbehaviourGetsItsVerdictAndTheJudgeCarriesOn) {
    const auto count = std::distance(fs::directory_iterator(misbehaviour()), {});
    expect_fixture_verdicts({"submit", misbehaviour(), "--gen", "small", "--json"}, count);
}

TEST(Verdicts, GccGivesTheSameVerdicts) {
    expect_fixture_verdicts({"submit", misbehaviour("bit_past_the_end.cpp"), misbehaviour("heap_overrun.cpp"),
                             misbehaviour("signed_overflow.cpp"), misbehaviour("endless_recursion.cpp"),
                             misbehaviour("missing_return.cpp"), "--gen", "small", "--cxx", "g++", "--json"},
                            5);
    EXPECT_EQ(Desk().result({"run", cycles_solution("dfs"), "--cxx", "g++"})["verdict"], "AC");
}

TEST(Verdicts, StateBetweenCallsIsShownAsASequenceThatRepeats) {
    const Desk desk;
    add_total(desk);
    const json failure = desk.result({"submit", misbehaviour("state_between_calls.cpp")})["failure"];
    EXPECT_EQ(failure["preceded_by"], json::parse("[[[0,0]]]"));
    EXPECT_EQ(failure["input"], json::parse("[[0,0,0]]"));
    EXPECT_EQ(desk.shell(failure["again"]).status, 1);
}

TEST(Verdicts, ACompileErrorShowsOnlyTheUsersLines) {
    const Desk desk;
    add_total(desk);
    desk.write("mine.cpp", total_after("missing += 1;"));
    const std::string message = message_of(desk.result({"run", "mine.cpp"}));
    EXPECT_THAT(message, testing::StartsWith("mine.cpp:3:32: error:"));
    EXPECT_THAT(message, HasSubstr("missing += 1;"));
    EXPECT_THAT(message, Not(HasSubstr("gridjudge")));
}

TEST(Verdicts, ABrokenPartOfTheProblemIsNeverTheSolutionsFault) {
    const std::vector<std::array<std::string, 3>> faults{
        {"solutions/total/solution.cpp", total_after("if (nums.size() == 2) abort();"), "the reference"},
        {"cases/total/edges.txt", "Input: nums = [2]\nOutput: 3\n", "edges.txt:1"},
        {"cases/total/checker.cpp", "bool check(const std::vector<int>&, int, int) { return false; }",
         "checker.cpp"},
        {"generators/total.cpp",
         "void generators(gridjudge::v1::Generators& add) { add.random(\"big\", [](auto&, int) { return "
         "std::vector{99}; }); }",
         "nums[0] is 99"}};
    for (const auto& [file, text, words] : faults) {
        const Desk desk;
        add_total(desk);
        desk.write(file, text);
        desk.write("mine.cpp", total_after(""));
        const Finished finished = desk.judge({"submit", "mine.cpp", "--json"});
        EXPECT_EQ(finished.status, 2) << file;
        EXPECT_EQ(finished.line()["verdict"], "JE");
        EXPECT_THAT(message_of(finished.line()), HasSubstr(words));
    }
}

TEST(Verdicts, ASlowReferenceNeverCountsAgainstTheSolution) {
    const Desk desk;
    desk.write("mine.cpp", total_after(""));
    desk.write("slow.cpp", total_after("while (nums.size() > 100) {}"));
    const json result = desk.result({"submit", "mine.cpp", "--against", "slow.cpp", "--where",
                                     "1 <= nums.length <= 10^4", "--time-limit-ms", "100"});
    EXPECT_EQ(result["verdict"], "AC");
    EXPECT_GT(result["compared"], 10'000);
    EXPECT_LT(result["compared"], result["cases"]);
    EXPECT_THAT(result["remarks"].dump(), HasSubstr("-10 <= nums[*] <= 10"));
}

}  // namespace
}  // namespace gridjudge::tests
