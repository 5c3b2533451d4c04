#include <gtest/gtest.h>

#include <cmath>

#include "base/error.h"
#include "check/batch.h"
#include "check/growth.h"
#include "check/jobs.h"

namespace gridjudge {
namespace {

std::vector<Timing> power_law(double exponent) {
    std::vector<Timing> points;
    for (std::uint64_t elements = 4; elements < 300'000; elements *= 4) {
        points.push_back({.elements = elements, .median_ms = 1e-5 * std::pow(elements, exponent)});
    }
    return points;
}

Batch three_inputs() {
    Batch batch;
    batch.add("a", "ring");
    batch.add("bb", "ring");
    batch.add("ccc", "snake");
    for (const char* answer : {"yes", "", "no"}) batch.expected.add(answer);
    batch.checked = {0, 2};
    return batch;
}

}  // namespace

TEST(Exponent, IsTheSlopeOfAPowerLaw) {
    for (const double exponent : {0.0, 1.0, 1.5, 2.0})
        EXPECT_NEAR(fit_exponent(power_law(exponent)), exponent, 1e-9);
    EXPECT_EQ(read_exponent(1.1, "cells"), "linear in cells");
    EXPECT_EQ(read_exponent(1.9, "calls"), "quadratic in calls");
}

TEST(Exponent, IgnoresTheOverheadThatRulesSmallSizes) {
    std::vector<Timing> points = power_law(1);
    for (Timing& point : points) point.median_ms += 0.002;
    EXPECT_NEAR(fit_exponent(points), 1, 0.02);
}

TEST(Batches, SurviveTheCache) {
    const Batch batch = three_inputs();
    const Batch copy = Batch::deserialize(batch.serialize());
    EXPECT_EQ(copy.inputs.bytes(), batch.inputs.bytes());
    EXPECT_EQ(copy.expected.bytes(), batch.expected.bytes());
    EXPECT_EQ(copy.checked, batch.checked);
    EXPECT_EQ(copy.origin(1), "ring");
    EXPECT_EQ(copy.origin(2), "snake");
    EXPECT_THROW(Batch::deserialize(batch.serialize().substr(0, 10)), wire::Malformed);
}

TEST(Batches, ASelectionKeepsAnswersAndOriginsWithTheirInputs) {
    const Batch part = three_inputs().select({2, 0});
    ASSERT_EQ(part.size(), 2U);
    EXPECT_EQ(part.inputs[0], "ccc");
    EXPECT_EQ(part.expected[0], "no");
    EXPECT_EQ(part.origin(0), "snake");
    EXPECT_EQ(part.origin(1), "ring");
}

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

TEST(Jobs, AFolderGivesItsSolutionsInOrderOfName) {
    const TemporaryFolder folder;
    for (const char* name :
         {"b.cpp", "a/z.CC", "notes.md", "data/input.txt", ".git/x.cpp", "__MACOSX/b.cpp"}) {
        create_file(folder.path() / name, "");
    }
    std::vector<std::string> names;
    for (const Job& job : jobs_for_paths({folder.path()}))
        names.push_back(job.path.lexically_relative(folder.path()));
    EXPECT_EQ(names, (std::vector<std::string>{"a/z.CC", "b.cpp", "notes.md"}));
    EXPECT_THROW(jobs_for_paths({folder.path() / "data"}), Error);
}

TEST(Jobs, ANumberAfterAHashSelectsUnlessItIsPartOfTheName) {
    const TemporaryFolder folder;
    const std::string file = folder.path() / "mine.cpp";
    create_file(file, "");
    create_file(file + "#3", "");
    EXPECT_EQ(jobs_for_paths({file + "#2"}).at(0).selected, 2U);
    EXPECT_EQ(jobs_for_paths({file + "#3"}).at(0).selected, 0U);
    for (const char* ending : {"#0", "#", "#2x", "x"})
        EXPECT_THROW(jobs_for_paths({file + ending}), Error) << ending;
}

TEST(Jobs, AVariantsFolderNamesItsVerdict) {
    const TemporaryFolder folder;
    create_file(folder.path() / "cases/p/problem.toml", "format = 1\nsignature = \"int f(int n)\"");
    for (const char* name : {"solution.cpp", "brute_force/slow.cpp", "wrong_answer/off.cpp"}) {
        create_file(folder.path() / "solutions/p" / name, "");
    }
    const Workspace workspace(folder.path(), "");
    const std::vector<Job> jobs = jobs_for_problem(workspace, "p");
    ASSERT_EQ(jobs.size(), 3U);
    EXPECT_FALSE(jobs[0].expected || jobs[0].may_be_slow);
    EXPECT_TRUE(!jobs[1].expected && jobs[1].may_be_slow);
    EXPECT_EQ(jobs[2].expected, Verdict::WA);
    create_file(folder.path() / "solutions/p/wrong_anwser/typo.cpp", "");
    EXPECT_THROW(jobs_for_problem(workspace, "p"), Error);
}

}  // namespace gridjudge
