// Mutants that share a program behave as they do alone.
#include <numeric>

#include "language/cpp/cpp.h"
#include "language/mutants.h"
#include "problem/test_problem.h"
#include "tests/judge/common.h"
#include "value/literal.h"

namespace gridjudge::tests {
namespace {

class Families : public testing::Test {
protected:
    std::shared_ptr<const Mutants> mutants_of(const std::string& body) const {
        const std::string text = solution_with("int f(int n) {\n" + body + "\n}");
        return cpp_->read("a.cpp", text)->solutions(problem_.harness).at(0)->mutants();
    }

    std::vector<MutantFamily> families_of(const Mutants& mutants) const {
        std::vector<std::size_t> all(mutants.size());
        std::iota(all.begin(), all.end(), 0);
        return mutants.together(problem_, all);
    }

    std::string answers_of(const Code& code) const {
        Frames inputs;
        for (int n = 0; n <= 9; ++n)
            inputs.add(pack(problem_.input, parse_literal(problem_.input, fmt::format("[{}]", n))));
        return std::string(
            code.build(problem_, nullptr, {}).build->start({}, {})->run_all(inputs).outputs.bytes());
    }

    Problem problem_ = problem_with_rules("int f(int n)", "0 <= n <= 9");
    Cache cache_{Cache::default_folder(), Cache::default_limit()};
    Progress progress_;
    std::unique_ptr<SupportLanguage> cpp_ =
        make_cpp(cache_, progress_, judge_binary().parent_path() / "../share/gridjudge", "");
};

TEST_F(Families, GiveEachMutantsOwnAnswers) {
    const auto mutants = mutants_of(R"(
        const auto twice = [](int x) { return x + x; };
        int y{n - twice(n) * n};
        if (n) if (n & 2) y = -y; else return n;
        return y;)");
    const std::vector<MutantFamily> families = families_of(*mutants);
    ASSERT_EQ(families.size(), 1U);
    ASSERT_EQ(families[0].members.size(), mutants->size());
    for (const auto& [number, code] : families[0].members) {
        EXPECT_EQ(answers_of(*code), answers_of(*mutants->alone(number))) << number;
        EXPECT_NE(answers_of(*code), answers_of(*families[0].unchanged)) << number;
    }
}

TEST_F(Families, LeaveOutOnlyThoseThatDoNotCompile) {
    const auto mutants = mutants_of(R"(
        const string a = to_string(n), b = a + a, c = b + a, d = c + a, e = d + a;
        return e.size() * n + n - n;)");
    const std::vector<MutantFamily> families = families_of(*mutants);
    ASSERT_EQ(families.size(), 1U);
    EXPECT_EQ(mutants->size(), 7U);
    EXPECT_EQ(families[0].members.size(), 3U);
}

// It does not compile without its `return`, and the compiler blames the function's last line.
TEST_F(Families, AreSplitWhereTheCompilerBlamesNoMutant) {
    const auto mutants = mutants_of(R"(
        n = n * n + n - n * n + n;
        if (sizeof(int)) return n;)");
    const std::vector<MutantFamily> families = families_of(*mutants);
    ASSERT_FALSE(families.empty());
    for (const MutantFamily& family : families) EXPECT_LT(family.members.back().number, mutants->size() - 1);
}

}  // namespace
}  // namespace gridjudge::tests
