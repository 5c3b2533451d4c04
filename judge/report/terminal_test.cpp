#include <gmock/gmock.h>

#include "report/test_samples.h"

namespace gridjudge::samples {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

TEST(Terminal, PrintsARowAsSoonAsItComes) {
    RecordingConsole console;
    const auto report = open_report({.many = true}, console);
    report->add(accepted(letters_problem()));
    EXPECT_THAT(console.printed, HasSubstr("  ✓ AC          1,204     3.20 ms    5.0 MiB  mine.cpp\n"));
}

TEST(Terminal, ShowsOnlyUnexpectedResultsInFull) {
    const auto problem = letters_problem();
    Result caught = rejected(problem, R"([["q"]])", "true", "false");
    caught.variant = "wrong_answer/caught";
    caught.expected_verdict = Verdict::WA;
    Result missed = accepted(problem, "missed.cpp");
    missed.expected_verdict = Verdict::TLE;
    const Result skipped{.solution = "other.cpp", .skipped = true, .message = "no known problem"};
    const std::string text = report_of(
        {Command::Regress, true},
        {accepted(problem), caught, missed, skipped, rejected(problem, R"([["z"]])", "true", "false")});
    EXPECT_THAT(
        text, AllOf(ContainsRegex("✓ WA +12 +wrong_answer/caught  as expected"), Not(HasSubstr(R"([["q"]])")),
                    HasSubstr("missed.cpp  Accepted, but must get Time Limit Exceeded"),
                    HasSubstr(R"([["z"]])"), ContainsRegex("skipped +other.cpp  no known problem")));
    EXPECT_THAT(text, HasSubstr("2 of 4 solutions not as expected  1 Accepted, 1 Wrong Answer, "
                                "1 of 2 known-wrong caught, 1 file skipped; 2,432 cases in all, seed 1\n"));
}

TEST(Terminal, ShowsTheLimitAndNotTheLastGoodTimeOfATimeout) {
    Result result = accepted(letters_problem());
    result.verdict = Verdict::TLE;
    EXPECT_THAT(report_of({.many = true}, {result}), ContainsRegex("TLE +1,204 +> 1.00 s +mine.cpp"));
}

TEST(Terminal, JudgingNothingIsNoSuccess) {
    EXPECT_THAT(report_of({.many = true}, {{.solution = "other.cpp", .skipped = true}}),
                HasSubstr("Nothing was judged"));
}

TEST(Terminal, RanksSolutionsByTheirOwnWorstCase) {
    const auto problem = letters_problem();
    const auto timed = [&](const std::string& name, double snake_ms, double comb_ms) {
        Result result = accepted(problem, name);
        result.timings = {timing_of("snake", snake_ms), timing_of("comb", comb_ms)};
        return result;
    };
    Result slow = timed("slow", 1000, 30);
    slow.timings[0].timed_out = true;
    slow.growth = {"snake",
                   {timing_of("snake", 1, 16), timing_of("snake", 16, 32)},
                   2,
                   "quadratic in cells",
                   "too slow"};
    slow.search = {timing_of("comb", 30), timing_of("comb, mutated", 90), 40, "worst.txt"};
    const std::string text = report_of({Command::Bench, true},
                                       {timed("dfs", 8, 1), timed("bits", 1, 2), timed("bfs", 3, 8.2), slow});
    EXPECT_THAT(
        text.substr(text.find("Worst case of each")),
        AllOf(ContainsRegex("comb, 500x500 +bits +2.00 ms +±5% +8.00 +5.0 MiB +132 KiB +1.00x\n"
                            " +snake, 500x500 +dfs [^\n]* 4.00x\n +comb, 500x500 +bfs [^\n]* ≈ 4.10x\n"
                            " +snake, 500x500 +slow +> 1.00 s [^\n]* > 500x\n"),
              HasSubstr("dfs and bfs cannot be told apart"), Not(HasSubstr("bits and dfs")),
              HasSubstr("exponent 2.00 on snake: quadratic in cells; too slow"),
              HasSubstr("32x32  16.0 ms  x16.0"), HasSubstr("3.00x as slow"), HasSubstr("worst.txt")));
}

TEST(Terminal, ListsProblemsAndFindings) {
    RecordingConsole console;
    report_problems(console, false,
                    {{counter_problem(), {"solution", "lazy"}, {"wrong_answer/a"}, {"adds"}, 21}});
    report_doctor(console, false, {{"compiler", "g++ 12"}, {"landlock", "missing", false}});
    EXPECT_EQ(console.printed, R"(sample  Sample
  signature   Counter(int start)
              void add(int amount)
              int total()
  variants    solution, lazy
  generators  adds
  tests       21 written cases, 1 known-wrong solution
✓  compiler  g++ 12
✗  landlock  missing
)");
}

}  // namespace gridjudge::samples
