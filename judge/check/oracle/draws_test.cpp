#include "check/oracle/draws.h"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "gridjudge/laws/review.h"
#include "inputs/input_space.h"
#include "value/literal.h"

namespace gridjudge {
namespace {

// A class with the method `f`, a case with one call of it, and a result that is legal and one that is not.
struct LawSample {
    std::string parameters, method, law, arguments, legal, illegal;
};

const std::vector<LawSample> law_samples{
    {"string s", "char f()", "element(s)", R"(["aab"],[])", R"("b")", R"("c")"},
    {"vector<int> v", "int f(int x)", "index_of(v, x)", "[[4,5,4,4]],[4]", "2", "1"},
    {"vector<int> v", "int f()", "by_weight(v)", "[[3,0,1,9]],[]", "2", "1"},
    {"int n, vector<int> v", "int f()", "range(-2, n - 1, v)", "[300,[0,7]],[]", "299", "300"},
    {"vector<int> v", "vector<int> f()", "shuffle(v)", "[[1,2,3]],[]", "[3,1,2]", "[1,2,2]"},
    {"vector<int> v", "vector<int> f()", "shuffle(v)", "[[1,1,2,3]],[]", "[3,1,2,1]", "[1,2,3]"},
    {"int n", "vector<int> f()", "new_cell(n, 30)", "[20],[]", "[19,29]", "[29,19]"},
    {"vector<vector<int>> v", "vector<int> f()", "point_in_boxes(v)", "[[[0,0,1,1],[3,0,5,1]]],[]", "[5,1]",
     "[2,0]"},
    {"double r, double x", "vector<double> f()", "point_in_disc(r, x, x)", "[5,1],[]", "[4,5]", "[4,5.01]"},
};

struct DrawnCase {
    DrawnCase(const LawSample& sample, std::size_t calls)
        : problem(parse_manifest(
              "p",
              fmt::format("format = 1\nconstructor = 'C({})'\n[[method]]\nsignature = '{}'\nrandom = '{}'",
                          sample.parameters, sample.method, sample.law),
              "problem.toml")),
          value(parse_literal(problem.input, fmt::format(R"([["C","f"],[{}]])", sample.arguments))) {
        value.items.resize(calls + 1, value.items[1]);
        input = pack(problem.input, value);
    }

    // The results in turn, over and over.
    DrawsVerdict judge(const std::vector<std::string>& results) const {
        Value answer{.items = {Value{}}};
        for (std::size_t i = 1; i < value.items.size(); ++i)
            answer.items.push_back(
                {1, {}, {parse_literal(problem.output.parts[1], results[i % results.size()])}});
        return judge_draws(problem, input, "", pack(problem.output, answer));
    }

    wire::Bytes fair_answer(Random& random) const {
        const laws::Plan& plan = *problem.harness.random_plan();
        laws::CallWalk walk(plan, input);
        wire::Bytes answer;
        wire::put_count(answer, walk.calls() + 1);
        wire::put_count(answer, 0);
        for (std::size_t call = 0; call < walk.calls(); ++call) {
            laws::Law& law = *walk.next();
            const laws::Datum result = law.sample(random);
            EXPECT_EQ(law.take(result), std::nullopt);
            wire::put_count(answer, 1);
            laws::write_datum({plan.methods[1].result}, result, answer);
        }
        return answer;
    }

    Problem problem;
    Value value;
    wire::Bytes input;
};

TEST(Draws, EachLawTellsALegalResultFromAnIllegalOne) {
    for (const LawSample& sample : law_samples) {
        const DrawnCase one(sample, 1);
        EXPECT_FALSE(one.judge({sample.legal}).wrong) << sample.law;
        const DrawsVerdict verdict = one.judge({sample.illegal});
        EXPECT_THAT(verdict.objection, testing::HasSubstr(" returned " + sample.illegal + ", "));
        EXPECT_FALSE(judge_draws(one.problem, one.input, "", verdict.right).wrong) << sample.law;
        EXPECT_TRUE(DrawnCase(sample, 500).judge({sample.legal}).wrong) << sample.law;
    }
}

TEST(Draws, ASkewIsNamedWithItsCounts) {
    const DrawnCase even({"vector<int> v", "int f()", "by_weight(v)", "[[1,1,1]],[]"}, 3000);
    EXPECT_EQ(even.judge({"0", "0", "0", "1", "2"}).objection,
              "f() is skewed: index 0 came 1,800 times in 3,000; about 1,000 expected");
    EXPECT_THAT(even.judge({"0", "1", "2"}).objection, testing::HasSubstr("right after index 0, "));
}

// The real risk is too small to observe, so the same bound is held to one that is not.
TEST(Draws, FairAnswersAreRejectedNoMoreOftenThanTheRiskAllows) {
    constexpr int answers = 60;
    Random random(1);
    for (const LawSample& sample : law_samples) {
        const DrawnCase one(sample, 400);
        int alarms = 0;
        for (int i = 0; i < answers; ++i) {
            const laws::Plan& plan = *one.problem.harness.random_plan();
            alarms += laws::review(plan, one.input, "", one.fair_answer(random), laws::Risk(0.05)).objection
                          ? 1
                          : 0;
        }
        EXPECT_LE(alarms, answers / 20) << sample.law;
    }
}

// Exactly, by summing over every way in which the draws can fall into three classes.
RC_GTEST_PROP(Draws, TheChanceOfAFalseAlarmIsWithinTheRisk, ()) {
    Random random(*rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint64_t>()));
    const auto draws = random.between<std::uint64_t>(30, 60);
    const double risk = std::pow(10.0, -random.between(1, 18));
    const double first = 0.01 + 0.48 * random.fraction();
    const double second = 0.01 + 0.48 * random.fraction();
    laws::Tally tally{{first, second, 1 - first - second}, {}, [](std::size_t) { return ""; }};
    double alarms = 0;
    for (std::uint64_t a = 0; a <= draws; ++a) {
        for (std::uint64_t b = 0; a + b <= draws; ++b) {
            tally.counts = {a, b, draws - a - b};
            if (!laws::find_skew(tally, laws::Risk(risk))) continue;
            double log_chance = std::lgamma(static_cast<double>(draws + 1));
            for (std::size_t i = 0; i < 3; ++i) {
                const auto count = static_cast<double>(tally.counts[i]);
                log_chance += count * std::log(tally.chances[i]) - std::lgamma(count + 1);
            }
            alarms += std::exp(log_chance);
        }
    }
    RC_ASSERT(alarms <= risk);
    RC_ASSERT(alarms > 0 || risk < 1e-9);
}

TEST(Draws, AnEventWithChangingChancesIsRejectedNoMoreOftenThanTheRiskAllows) {
    Random random(1);
    for (const double boost : {0.0, 0.3}) {
        int alarms = 0;
        for (int round = 0; round < 2000; ++round) {
            laws::Event event;
            bool happened = false;
            for (int draw = 0; draw < (boost > 0 ? 300 : 20); ++draw) {
                const double chance = happened ? 0.6 : 0.2;
                happened = random.fraction() < chance + boost;
                event.add(happened, chance, 0);
            }
            alarms += event.skew(laws::Risk(0.05)) ? 1 : 0;
        }
        EXPECT_TRUE(boost > 0 ? alarms == 2000 : alarms > 0 && alarms <= 100) << alarms;
    }
}

TEST(Draws, ASkewNearTheBoundIsToldFromAPlainOne) {
    for (const std::size_t calls : {100, 200}) {
        const DrawnCase even({"vector<int> v", "int f()", "by_weight(v)", "[[1,1]],[]"}, calls);
        const DrawsVerdict verdict = even.judge({"0"});
        EXPECT_TRUE(verdict.skewed);
        EXPECT_EQ(is_barely_skewed(even.problem, even.input, "", verdict.right), calls == 100);
    }
}

TEST(Draws, TheBiasOfRandModuloALargeRangeIsNoSkew) {
    const DrawnCase one({"int n", "int f()", "range(0, n - 1)", "[900000000],[]"}, 100'000);
    Random random(1);
    std::vector<std::string> results(100'000);
    for (std::string& result : results) result = std::to_string((random.bits() >> 33) % 900'000'000);
    EXPECT_FALSE(one.judge(results).wrong);
}

}  // namespace
}  // namespace gridjudge
