#include "tests/judge/common.h"

namespace gridjudge::tests {
namespace {

TEST(Commands, SubmitRunsEveryStageUpToTheMaximumSize) {
    const json result = Desk().result({"submit", cycles_solution("dfs")});
    EXPECT_EQ(result["verdict"], "AC");
    EXPECT_GT(result["cases"], 100'000);
    EXPECT_EQ(result["compared"], result["cases"]);
    ASSERT_GE(result["stages"].size(), 4);
    EXPECT_THAT(result["stages"][1]["covers"].dump(), HasSubstr("all 2-letter grids up to 4x4"));
    EXPECT_THAT(result["slowest"].get<std::string>(), HasSubstr("500"));
    EXPECT_THAT(result["remarks"].dump(), HasSubstr("of stack"));
    EXPECT_EQ(
        Desk().result({"submit", cycles_solution("dfs"), "--stack-mib", "1", "--gen", "snake"})["verdict"],
        "RE");
}

TEST(Commands, RunShowsOutputsAndPrints) {
    const Desk desk;
    add_total(desk);
    desk.write("mine.cpp", total_after(R"(cout << "first " << nums[0]; printf(" then");)"));
    const Finished finished = desk.shell("printf '[7,8]\\n[1]\\n' | judge run mine.cpp --input -");
    EXPECT_EQ(finished.status, 0);
    EXPECT_THAT(finished.out, HasSubstr("first 7 then"));
    EXPECT_THAT(finished.out, HasSubstr("15"));
    EXPECT_THAT(finished.out, Not(HasSubstr("\x1b")));
}

TEST(Commands, SaveFilesOnlyAnAcceptedSolutionAndNeverOverwrites) {
    const Desk desk;
    add_total(desk);
    fs::remove(desk.path() / "solutions/total/solution.cpp");
    desk.write("mine.cpp", total_after(""));
    desk.write("wrong.cpp", total_after("return 7;"));
    EXPECT_EQ(desk.result({"submit", "wrong.cpp", "--save", "solution"})["verdict"], "WA");
    EXPECT_FALSE(fs::exists(desk.path() / "solutions/total/solution.cpp"));
    EXPECT_EQ(desk.result({"submit", "mine.cpp", "--save", "solution"})["compared"], 1);
    EXPECT_EQ(desk.read("solutions/total/solution.cpp"), total_after(""));
    desk.write("other.cpp", "// Another.\n" + total_after(""));
    EXPECT_EQ(desk.judge({"submit", "other.cpp", "--save", "solution"}).status, 2);
    EXPECT_EQ(desk.read("solutions/total/solution.cpp"), total_after(""));
    EXPECT_GT(desk.result({"regress", "total"})["compared"], 10'000);
}

TEST(Commands, RegressFailsWhenAKnownWrongSolutionIsAccepted) {
    const Desk desk;
    add_total(desk);
    desk.write("solutions/total/wrong_answer/right_after_all.cpp", total_after(""));
    desk.write("solutions/total/brute_force/slow.cpp", total_after("while (nums.size() > 3) {}"));
    const Finished finished = desk.judge({"regress", "total", "--json"});
    EXPECT_EQ(finished.status, 1);
    const std::vector<json> lines = finished.lines();
    ASSERT_EQ(lines.size(), 3);
    EXPECT_EQ(lines[1]["verdict"], "AC");
    EXPECT_GT(lines[1]["compared"], 0);
    EXPECT_EQ(lines[2]["expected_verdict"], "WA");
    EXPECT_EQ(lines[2]["ok"], false);
}

TEST(Commands, ProblemsThatShareAMethodAreToldApart) {
    const Desk desk;
    add_total(desk);
    desk.write("cases/other-total/problem.toml", "leetcode = 9001\n" + desk.read("cases/total/problem.toml"));
    desk.write("mine.cpp", total_after(""));
    desk.write("9001.cpp", total_after(""));
    const Finished ambiguous = desk.judge({"run", "mine.cpp"});
    EXPECT_EQ(ambiguous.status, 2);
    EXPECT_THAT(ambiguous.err, HasSubstr("other-total, total"));
    EXPECT_EQ(desk.result({"run", "9001.cpp"})["problem"], "other-total");
    EXPECT_EQ(desk.result({"run", "mine.cpp", "--problem", "total"})["problem"], "total");
}

TEST(Commands, BadInputGetsStatusTwoAndItsCause) {
    const Desk desk;
    add_total(desk);
    desk.write("mine.cpp", total_after(""));
    desk.write("cut.txt", "Input: nums = [1,\n");
    desk.write("outside.txt", "[1]\n[1,11]\n");
    desk.write("empty.txt", "# nothing\n");
    desk.write("huge.cpp", std::string(2 << 20, ' '));
    desk.write("elsewhere/cases/odd/problem.toml", "format = 1\nsignatur = 3\n");
    const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
        {{"run", "mine.cpp", "--input", "cut.txt"}, "cut.txt:1:"},
        {{"run", "mine.cpp", "--input", "outside.txt"}, "outside.txt:2:"},
        {{"run", "mine.cpp", "--input", "empty.txt"}, "no case"},
        {{"run", "absent.cpp"}, "absent.cpp"},
        {{"run", "huge.cpp"}, "1 MiB"},
        {{"run", "mine.cpp", "--cxx", "no-such-compiler"}, "no-such-compiler"},
        {{"run", "mine.cpp", "--seconds", "1"}, "no flag '--seconds'"},
        {{"regress", "detect-cycle"}, "did you mean 'detect-cycles-in-2d-grid'?"},
        {{"regress", "odd", "--root", "elsewhere"}, "problem.toml:2:1: unknown key 'signatur'"},
        {{"stress", "mine.cpp", "--where", "1 <= num.length"}, "did you mean 'nums'?"},
        {{"stress", "mine.cpp", "--where", "nums.length > 9"}, "no input"},
        {{"submit", "mine.cpp", "--shard", "3/2"}, "--shard"},
        {{"sumbit"}, "did you mean 'submit'?"}};
    for (const auto& [arguments, words] : cases) {
        const Finished finished = desk.judge(arguments);
        EXPECT_EQ(finished.status, 2) << words;
        EXPECT_THAT(finished.err, HasSubstr(words));
    }
    EXPECT_EQ(desk.result({"regress", "absent"})["type"], "error");
    const Finished no_compiler =
        desk.shell(fmt::format("PATH=/nowhere {} run mine.cpp", shell_quote(judge_binary().string())));
    EXPECT_EQ(no_compiler.status, 2);
    EXPECT_THAT(no_compiler.err, HasSubstr("no C++ compiler"));
}

TEST(Commands, HelpVersionAndDoctorAnswer) {
    const Desk desk;
    EXPECT_THAT(desk.judge({"--version"}).out, testing::StartsWith("judge "));
    EXPECT_THAT(desk.judge({"stress", "--help"}).out, HasSubstr("judge stress mine.cpp"));
    EXPECT_THAT(desk.result({"doctor"})["cache"].get<std::string>(), HasSubstr("MiB"));
}

}  // namespace
}  // namespace gridjudge::tests
