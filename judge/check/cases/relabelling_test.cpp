#include "check/cases/relabelling.h"

#include <gmock/gmock.h>

#include "problem/test_problem.h"
#include "value/literal.h"

namespace gridjudge {
namespace {

// The words that are made from these, each of which has its answer.
std::vector<std::string> relabelled_words(const char* rules, const std::map<std::string, bool>& answered) {
    const Problem problem = problem_with_rules("bool f(string s)", rules);
    const InputSpace space(problem, problem.constraints, {}, {});
    Relabelling relabelling(problem, space);
    for (const auto& [word, answer] : answered) {
        Batch batch;
        batch.add(pack(problem.input, parse_literal(problem.input, fmt::format(R"(["{}"])", word))), {"own"});
        batch.expected.add(pack(problem.output, {.scalar = answer ? 1 : 0}));
        relabelling.note(batch);
    }
    std::vector<std::string> words;
    relabelling.make([&](const Batch& batch) {
        const std::vector<Cell> cells = unpack(problem.input, batch.inputs[0]).items[0].cells;
        words.emplace_back(cells.begin(), cells.end());
    });
    return words;
}

TEST(Relabelling, ShiftsTheSimplestFullyAndTheOtherAnswerUntilEachSymbolIsSeen) {
    EXPECT_THAT(
        relabelled_words("s.length <= 4; s in 'a'..'d'",
                         {{"a", true}, {"abcd", true}, {"ccdc", true}, {"abab", false}, {"aaaa", false}}),
        testing::ElementsAre("ddad", "aaba", "bbcb", "cdcd"));
}

TEST(Relabelling, MakesOnlyWhatIsAllowed) {
    EXPECT_THAT(relabelled_words("s.length <= 4; s in 'a'..'d'; s[0] != 'c'", {{"aaaa", true}}),
                testing::ElementsAre("bbbb", "dddd"));
}

TEST(Relabelling, LeavesAVerySmallOrLargeAlphabetAlone) {
    EXPECT_THAT(relabelled_words("s.length <= 4; s in 'a'..'c'", {{"aaaa", true}}), testing::IsEmpty());
    EXPECT_THAT(relabelled_words("s.length <= 4; s in ' '..'~'", {{"aaaa", true}}), testing::IsEmpty());
}

}  // namespace
}  // namespace gridjudge
