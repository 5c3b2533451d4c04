#include "report/audit.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "report/test_samples.h"

namespace gridjudge {
namespace {

Audit audit_with_a_hole() {
    const auto problem = samples::method_problem("int f(int n)");
    return {.problem = problem,
            .seed = 1,
            .possible = 40,
            .tried = 11,
            .uncompiled = 1,
            .variants = {{"dfs", {10, 5, 8}}},
            .survivors = {{"dfs",
                           {"bound", "x/dfs.cpp", 4, "if (i ", "<", "<=", " n)"},
                           samples::rejected(problem, "[77]", "1", "2")},
                          {"dfs",
                           {"statement", "x/dfs.cpp", 9, "", samples::hostile, ";", ""},
                           samples::accepted(problem)}}};
}

std::string audit_printed(const Audit& audit, bool json) {
    samples::RecordingConsole console;
    report_audit(console, json, audit);
    return console.printed;
}

TEST(AuditReport, ShowsHolesWithTheirInputAndTheRestOnALineEach) {
    const std::string text = audit_printed(audit_with_a_hole(), false);
    for (const char* part :
         {"dfs.cpp:4  if (i [-<-]{+<=+} n)\n", "77", "1,204 further cases", "dfs.cpp:9  [-<i id",
          "1 hole in the tests  submit kills 8 of 10 mutants", "--mutants 40", "1 mutant that"})
        EXPECT_THAT(text, testing::HasSubstr(part));
    EXPECT_THAT(text, testing::Not(testing::HasSubstr("\x1b")));
}

TEST(AuditReport, ShowsAChangeOfSignWithItsNeighbours) {
    Audit audit = audit_with_a_hole();
    audit.survivors[1].mutation = {"operator", "dfs.cpp", 9, "span = end ", "-", "+", " begin;"};
    EXPECT_THAT(audit_printed(audit, false), testing::HasSubstr("span = [-end - begin-]{+end + begin+};"));
}

TEST(AuditReport, IsOneLineOfJson) {
    Audit audit = audit_with_a_hole();
    const nlohmann::json line = nlohmann::json::parse(audit_printed(audit, true));
    EXPECT_EQ(line["type"], "audit");
    EXPECT_EQ(line["mutants"], 10);
    EXPECT_EQ(line["killed"], 8);
    EXPECT_EQ(line["killed_by_written"], 5);
    EXPECT_EQ(line["survivors"][0]["after"], "if (i <= n)");
    EXPECT_EQ(line["survivors"][0]["failure"]["input"][0], 77);
    EXPECT_EQ(line["survivors"][1]["hole"], false);
    audit.survivors.clear();
    EXPECT_EQ(nlohmann::json::parse(audit_printed(audit, true))["survivors"], nlohmann::json::array());
}

}  // namespace
}  // namespace gridjudge
