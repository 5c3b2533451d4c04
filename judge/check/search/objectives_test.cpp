#include <gmock/gmock.h>
#include <numeric>
#include <set>

#include "check/search/answer_classes.h"
#include "check/search/extremes.h"
#include "check/search/novelty.h"
#include "check/search/wrap.h"
#include "problem/test_problem.h"

namespace gridjudge {
namespace {

// Drives an objective with traces that a function makes up from the first argument.
class Objectives : public testing::Test {
protected:
    using Program = std::function<Trace(const std::vector<Cell>&)>;

    std::vector<Cell> numbers_in(std::string_view input) const {
        return unpack(problem.input, input).items[0].cells;
    }

    void pursue(Objective& objective, int rounds, const Program& program) const {
        for (; rounds > 0 && !objective.is_done(); --rounds) {
            const Frames inputs = objective.propose(32);
            ASSERT_FALSE(space.explain(inputs));
            for (std::size_t i = 0; i < inputs.size(); ++i)
                objective.observe(i, program(numbers_in(inputs[i])));
        }
    }

    const Problem problem =
        problem_with_rules("int f(vector<int>& v)", "1 <= v.length <= 5000; -10^6 <= v[i] <= 10^6");
    const InputSpace space{problem, problem.constraints, {}, {}};
};

TEST_F(Objectives, ARareAnswerBecomesCommonAmongNewInputs) {
    const auto is_rare = [&](std::string_view input) {
        const std::vector<Cell> v = numbers_in(input);
        return v.size() > 4 && std::accumulate(v.begin(), v.end(), Cell{0}) == 17;
    };
    const auto answered = [&](const Frames& inputs) {
        Batch batch{.inputs = inputs};
        for (std::size_t i = 0; i < inputs.size(); ++i) batch.expected.add(is_rare(inputs[i]) ? "yes" : "no");
        return batch;
    };
    const auto share = [](const Batch& batch) {
        double rare = 0;
        for (std::size_t i = 0; i < batch.size(); ++i) rare += batch.expected[i] == "yes" ? 1 : 0;
        return rare / static_cast<double>(batch.size());
    };
    const Batch drawn = answered(space.draw({"default"}, 1, 0, 3000, 8));
    AnswerClasses classes(space, 8, Random(1));
    classes.add(drawn);
    ASSERT_LT(share(drawn), 0.01);
    EXPECT_GT(share(answered(classes.propose(1000))), 0.05);
}

TEST(Wrap, IsFoundForAnswersThatGrowSlowlyOrFast) {
    constexpr Cell modulus = 1'000'000'007;
    const auto linear = [](int length) { return Cell{length} * 33'333 % modulus; };
    const auto square = [](int length) { return Cell{length} * length % modulus; };
    EXPECT_EQ(length_before_wrap(linear, 100'000, modulus), 30'000);
    EXPECT_EQ(length_before_wrap(square, 100'000, modulus), 31'622);
    EXPECT_EQ(length_before_wrap(linear, 30'000, modulus), std::nullopt);
    EXPECT_EQ(length_before_wrap([](int) { return std::nullopt; }, 100, modulus), std::nullopt);
    EXPECT_EQ(modulus_among(std::vector<Cell>{7, INT32_MAX, 1'000'000'000, 998'244'353}), 998'244'353);
}

TEST_F(Objectives, NoveltyMeetsAComparisonThatChanceWouldNot) {
    for (std::uint64_t seed = 0; seed < 5; ++seed) {
        Novelty novelty(space, 5000, space.draw({"default"}, seed, 0, 10, 4), {}, Random(seed));
        bool met = false;
        pursue(novelty, 20, [&](const std::vector<Cell>& v) {
            const Cell seen = v.front() + v.back() + std::ssize(v);
            met |= seen == 654'321;
            return Trace{.work = 1, .blocks = {{1, 1}}, .comparisons = {{2, seen == 654'321, seen, 654'321}}};
        });
        EXPECT_TRUE(met) << seed;
    }
}

// The pairs of a copy of the least value and a distinct greater one: none if all are equal, and few if all
// differ.
std::uint32_t pairs_of_least_and_distinct(const std::vector<Cell>& v) {
    return std::ranges::count(v, std::ranges::min(v)) * (std::set(v.begin(), v.end()).size() - 1);
}

TEST_F(Objectives, AClimbAtASmallSizeGivesARecipeThatIsSlowAtTheFullOne) {
    const std::vector<Generator> generators{
        {.name = "equal", .kind = GeneratorKind::WorstCase, .style = Style::Equal}};
    for (std::uint64_t seed = 0; seed < 5; ++seed) {
        Slowness slowness(space, generators, 48, Random(seed));
        pursue(slowness, 20, [](const std::vector<Cell>& v) {
            const std::uint32_t count = 1 + pairs_of_least_and_distinct(v);
            return Trace{.work = count, .blocks = {{1, count}}};
        });
        const Made large = make(space, slowness.best(1).at(0).recipe, 5000).value();
        EXPECT_GT(pairs_of_least_and_distinct(numbers_in(large.input)), 5000 * 5000 / 8) << large.name;
    }
}

Cell first_half_less_second(const std::vector<Cell>& v) {
    const auto middle = v.begin() + std::ssize(v) / 2;
    return std::accumulate(v.begin(), middle, Cell{0}) - std::accumulate(middle, v.end(), Cell{0});
}

TEST_F(Objectives, ExtremesGoesBothWays) {
    const std::vector<Generator> generators{
        {.name = "equal", .kind = GeneratorKind::WorstCase, .style = Style::Equal}};
    const Type type = Type::of(Kind::Long);
    Extremes extremes(space, generators, 48, Random(1), type);
    wire::Bytes answer;
    pursue(extremes, 30, [&](const std::vector<Cell>& v) {
        answer = pack(type, {first_half_less_second(v)});
        return Trace{.answer = answer};
    });
    std::vector<Cell> answers;
    for (const Slowness::Found& found : extremes.best(2))
        answers.push_back(first_half_less_second(numbers_in(make(space, found.recipe, 5000).value().input)));
    EXPECT_THAT(answers,
                testing::UnorderedElementsAre(testing::Gt(3'000'000'000), testing::Lt(-3'000'000'000)));
}

TEST(ProjectedWork, FollowsTheGrowthOfEachBlock) {
    const Trace small{.blocks = {{1, 50'000}, {2, 100}, {3, 400}}};
    const Trace larger{.blocks = {{1, 50'000}, {2, 300}, {3, 3600}}};
    EXPECT_NEAR(projected_work(small, 20, larger, 60, 6000), 50'000 + 30'000 + 36'000'000, 1);
    EXPECT_EQ(projected_work(small, 20, {Trace::End::OverLimit}, 60, 6000), HUGE_VAL);
}

}  // namespace
}  // namespace gridjudge
