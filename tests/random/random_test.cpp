// Random results, through the real program, on the problems in fixtures/.
#include "tests/judge/common.h"
#include "tests/support/mistake.h"

namespace gridjudge::tests {
namespace {

const std::vector<Mistake> mistakes{
    {"ten-sides", "if (both < 40) ", "", "rollTen() is skewed: "},
    {"raffle", "upper_bound", "lower_bound", "winner() is skewed: "},
    {"deck", "(i + 1)", "now.size()", "mix() is skewed: "},
    {"hat", "values.erase(at);", "if (values.size() != 3) values.erase(at); else *at = 77;", ""},
    {"sack", "values[rand() % values.size()]", "rand() % 2 ? values[0] : values.back()", " held, "},
    {"bead", "values.size() - 1)(engine)", "0)(engine)", "any() is skewed: "},
    {"seat", "all[rand() % all.size()]", "all[rand() % all.size()] + (rand() % 50 == 0)",
     "which is no index"},
    {"free-number", "upper_bound", "lower_bound", "which is in taken"},
    {"mines", "second) cell = rand() % cells", "second) cell = (cell + 1) % cells", "lay() is skewed: "},
    {"plots", "rand() % totals.back())", "totals[rand() % all.size()] - 1)", "the box ["},
    {"darts", "sqrt(unit())", "unit()", "of the radius"},
};

class RandomResults : public testing::Test {
protected:
    RandomResults() {
        fs::copy(in_source("tests/random/fixtures"), desk.path(), fs::copy_options::recursive);
    }

    static std::string reference(const std::string& problem) {
        return "solutions/" + problem + "/solution.cpp";
    }

    void write_wrong(const Mistake& mistake) const {
        const std::string code = desk.read(reference(mistake.problem));
        ASSERT_THAT(code, HasSubstr(mistake.right));
        desk.write("wrong.cpp", replace_all(code, mistake.right, mistake.wrong));
    }

    json judge(const std::string& verb, const std::string& file, const std::string& problem,
               const std::vector<std::string>& flags = {}) const {
        std::vector<std::string> arguments{verb, file, "--problem", problem, "-j", "1"};
        arguments.insert(arguments.end(), flags.begin(), flags.end());
        return desk.result(arguments);
    }

    const Desk desk;
};

class EachLaw : public RandomResults, public testing::WithParamInterface<Mistake> {};

TEST_P(EachLaw, TheRightSolutionPassesAndTheWrongOneIsCaught) {
    const Mistake& mistake = GetParam();
    json right = judge("submit", reference(mistake.problem), mistake.problem);
    EXPECT_EQ(right["verdict"], "AC") << right;
    EXPECT_EQ(right["verified"], true) << right;

    write_wrong(mistake);
    json wrong = judge("submit", "wrong.cpp", mistake.problem);
    ASSERT_EQ(wrong["verdict"], "WA") << wrong;
    EXPECT_EQ(wrong["verified"], true);
    EXPECT_THAT(message_of(wrong), HasSubstr(mistake.words));
}

INSTANTIATE_TEST_SUITE_P(Fixtures, EachLaw, testing::ValuesIn(mistakes),
                         [](const auto& one) { return replace_all(one.param.problem, "-", "_"); });

TEST_F(RandomResults, ASkewIsFoundWithoutAReferenceAndIsKeptAndReproduced) {
    write_wrong(mistakes[1]);
    fs::remove_all(desk.path() / "solutions");
    json found = judge("stress", "wrong.cpp", "raffle",
                       {"--seed", "1", "--cases", "500000", "--keep", "--repro", "repro.cpp"});
    ASSERT_EQ(found["verdict"], "WA") << found;
    EXPECT_THAT(desk.read("cases/raffle/regressions.txt"), HasSubstr("Output: [null,"));

    const Finished broken = desk.shell("g++ -std=c++2b repro.cpp -o repro && ./repro");
    EXPECT_EQ(broken.status, 1) << broken.err;
    EXPECT_THAT(broken.out, HasSubstr("wrong answer: winner() is skewed: "));
    desk.write("mended.cpp",
               replace_all(desk.read("repro.cpp"), "return lower_bound(totals", "return upper_bound(totals"));
    EXPECT_EQ(desk.shell("g++ -std=c++2b mended.cpp -o mended && ./mended").status, 0);
}

TEST_F(RandomResults, GenRepeatsThoughTheReferenceDoesNot) {
    const std::vector<std::string> gen{"gen", "deck", "--seed", "5", "--count", "30"};
    const std::string cases = desk.judge(gen).out;
    EXPECT_EQ(desk.judge(gen).out, cases);
    desk.write("cases.txt", cases);
    json ran = judge("run", reference("deck"), "deck", {"--input", "cases.txt"});
    EXPECT_EQ(ran["verdict"], "AC") << ran;
    EXPECT_EQ(ran["cases"], 30);
}

TEST_F(RandomResults, AWrittenOutputMustBeLegal) {
    desk.write("cases/bead/edges.txt", "Input: [\"Beads\",\"any\"]\n[[[3]],[]]\nOutput: [null,4]\n");
    const Finished refused = desk.judge({"submit", reference("bead"), "--problem", "bead"});
    EXPECT_THAT(refused.out + refused.err, HasSubstr("not legal: any() returned 4, which is not in head"));
}

TEST_F(RandomResults, TooFewCallsToShowASkewAreADoubt) {
    desk.write("cases/bead/problem.toml",
               replace_all(desk.read("cases/bead/problem.toml"), "calls <= 10^4", "calls <= 20"));
    json passed = judge("submit", reference("bead"), "bead");
    EXPECT_EQ(passed["verdict"], "AC");
    EXPECT_THAT(passed["doubts"].dump(), HasSubstr("may draw only 20 times"));
}

TEST_F(RandomResults, ADesignClassesCheckerSeesEachCallsResult) {
    desk.write("cases/hat/checker.cpp", R"(#include <gridjudge/v1.h>
using namespace gridjudge::v1;
bool check(const Calls& calls, const Calls& expected, const Calls& actual) {
    for (std::size_t i = 0; i < calls.size(); ++i) {
        const bool matters = calls[i].name() == "put" && calls[i].argument<int>(0) != 0;
        if (matters && actual[i].result<bool>() != expected[i].result<bool>()) return false;
    }
    return true;
})");
    write_wrong({"hat", "return fresh;", "return fresh || x == 0;"});
    json allowed = judge("submit", "wrong.cpp", "hat");
    EXPECT_EQ(allowed["verdict"], "AC") << allowed;
    write_wrong({"hat", "return fresh;", "return fresh || x == 1;"});
    EXPECT_EQ(judge("submit", "wrong.cpp", "hat")["failure"]["input"].dump(),
              R"([["Hat","put","put"],[[],[1],[1]]])");
}

}  // namespace
}  // namespace gridjudge::tests
