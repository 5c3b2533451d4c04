#include <gmock/gmock.h>

#include "base/text.h"
#include "report/test_samples.h"

namespace gridjudge::samples {
namespace {

// The terminal's, the page's and JUnit's.
std::vector<std::string> every_view_of(ReportOptions options, const std::vector<Result>& results) {
    const TemporaryFolder folder;
    options.html = folder.path() / "page.html";
    options.junit = folder.path() / "junit.xml";
    const std::string text = report_of(options, results);
    return {text, read_file(options.html), read_file(options.junit)};
}

Result doubted(Result result) {
    result.doubts = {"there is no reference; name one"};
    return result;
}

}  // namespace

TEST(Unverified, APassIsNeverCalledAcceptedAndSaysWhatWouldSettleIt) {
    const auto problem = method_problem("int twice(int n)");
    const Result pass = doubted(accepted(problem));
    Result ran = pass;
    ran.outputs = {{"one", parse_literal(problem->input, "[1]"), {}, Value{2}, Verdict::AC}};
    Result timed = pass;
    timed.timings = {timing_of("snake", 1)};
    const std::vector<std::pair<ReportOptions, std::vector<Result>>> runs{
        {{}, {pass}},
        {{.many = true}, {pass, pass, pass}},
        {{.many = true}, {pass, rejected(problem, "[1]", "2", "3")}},
        {{.command = Command::Run}, {ran}},
        {{.command = Command::Bench}, {timed}}};
    for (const auto& [options, results] : runs) {
        for (const std::string& view : every_view_of(options, results)) {
            EXPECT_FALSE(contains(ascii_lower(view), "accepted")) << view;
            EXPECT_THAT(view, testing::HasSubstr("there is no reference; name one"));
        }
    }
}

TEST(Unverified, AFailureBlamesNobodyAndNamesWhoseAnswerIsExpected) {
    Result failure = doubted(rejected(method_problem("int twice(int n)"), "[1]", "2", "3"));
    failure.failure->expected_by = "the reference brute.cpp";
    for (const bool many : {false, true}) {
        for (const std::string& view : every_view_of({.many = many}, {failure})) {
            EXPECT_THAT(view, testing::AllOf(testing::HasSubstr("Answers differ, unverified"),
                                             testing::HasSubstr("the reference brute.cpp"),
                                             testing::Not(testing::HasSubstr("Wrong Answer"))));
        }
    }
    EXPECT_THAT(report_of({.json = true}, {failure}),
                testing::AllOf(
                    testing::HasSubstr(R"("verdict":"WA","ok":false,"verified":false,"doubts":["there is)"),
                    testing::HasSubstr(R"("expected_by":"the reference brute.cpp")")));
}

TEST(Unverified, APassFailsInJunitOnlyUnderStrict) {
    const Result pass = doubted(accepted(letters_problem()));
    EXPECT_THAT(every_view_of({}, {pass}).back(), testing::HasSubstr(R"(failures="0")"));
    EXPECT_THAT(every_view_of({.strict = true}, {pass}).back(),
                testing::AllOf(testing::HasSubstr(R"(failures="1")"), testing::HasSubstr("<failure")));
}

}  // namespace gridjudge::samples
