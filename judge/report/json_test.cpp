#include <gmock/gmock.h>

#include <cmath>

#include "report/test_samples.h"

namespace gridjudge::samples {

using testing::AllOf;
using testing::HasSubstr;

TEST(Json, HoldsInputsAsJsonAndLeavesOutWhatDoesNotApply) {
    Result result = rejected(letters_problem(), R"([["ab"]])", "true", "false");
    result.stages = {{"written", 12, false}};
    result.failure->preceded_by = {result.failure->input};
    result.expected_verdict = Verdict::WA;
    EXPECT_EQ(report_of({.json = true}, {result}),
              R"({"format":1,"type":"result","problem":"sample","solution":"mine.cpp","verdict":"WA",)"
              R"("expected_verdict":"WA","ok":true,"verified":true,"cases":12,"compared":12,)"
              R"("stages":[{"name":"written","cases":12,"complete":false}],)"
              R"("failure":{"input":[[["a","b"]]],"expected":true,"actual":false,"origin":"ring, seed 7",)"
              R"("preceded_by":[[[["a","b"]]]],"case":12}})"
              "\n");
}

TEST(Json, GivesASkippedFileNoVerdict) {
    EXPECT_EQ(
        report_of({.many = true, .json = true}, {{.solution = hostile, .skipped = true}}),
        R"({"format":1,"type":"result","solution":"<i id=\"injected\">&'\u001b[2J\n\ufffd\u202e]]>","skipped":true})"
        "\n");
}

TEST(Json, HasOneOutputPerCaseOfARun) {
    Result result = accepted(method_problem("int twice(int n)"));
    result.seed = UINT64_MAX;
    const Value input{.items = {Value{4}}};
    result.outputs = {{"", input, Value{8}, Value{8}}, {"", input, Value{8}, std::nullopt, Verdict::RE}};
    EXPECT_THAT(report_of({.json = true}, {result}),
                AllOf(HasSubstr(R"("outputs":[8,null],)"), HasSubstr(R"("seed":18446744073709551615,)")));
}

TEST(Json, HoldsTimingsAndOnlyFiniteNumbers) {
    Result result = accepted(letters_problem());
    result.timings = {timing_of("snake", 2.5)};
    result.growth = {"snake", {timing_of("snake", 1, 16)}, 1.25};
    result.max_ms = std::nan("");
    EXPECT_THAT(
        report_of({.json = true}, {result}),
        AllOf(HasSubstr(R"("timings":[{"generator":"snake","size":500,"median_ms":2.5,)"),
              HasSubstr(R"("exponent":1.25,)"), HasSubstr(R"("points":[{"generator":"snake","size":16,)"),
              testing::Not(HasSubstr("max_ms"))));
}

TEST(Json, HasLinesForProblemsFindingsAndErrors) {
    RecordingConsole console;
    report_problems(console, true,
                    {{method_problem("int twice(int n)", "leetcode = 7"), {"solution"}, {}, {"odd"}, 2}});
    report_doctor(console, true, {{"compiler", "none", false}});
    report_error(console, true, "no such file");
    EXPECT_EQ(
        console.printed,
        R"j({"format":1,"type":"problem","problem":"sample","title":"Sample","leetcode":7,"signature":"int twice(int n)",)j"
        R"("variants":["solution"],"known_wrong":[],"generators":["odd"],"written_cases":2,"time_limit_ms":1000,)"
        R"("memory_limit_mib":256})"
        "\n"
        R"({"format":1,"type":"doctor","compiler":"none","ok":false})"
        "\n"
        R"({"format":1,"type":"error","message":"no such file"})"
        "\n");
    EXPECT_EQ(console.noticed, "judge: no such file\n");
}

}  // namespace gridjudge::samples
