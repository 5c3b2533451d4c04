// matches(X, "pattern"): the whole string X matches a regular expression.
#include <algorithm>

#include "base/error.h"
#include "rules/operands.h"
#include "rules/patterns/speller.h"

namespace gridjudge {
namespace {

using patterns::Automaton;
using patterns::Speller;
using SharedAutomaton = std::shared_ptr<const Automaton>;

constexpr std::array<Shape, 1> pattern_shapes{{{"long_runs", 3}}};

const SharedAutomaton& automaton_of(const Rule& rule) {
    return std::any_cast<const SharedAutomaton&>(rule.details);
}

void read_pattern(ExpressionReader& in, Rule& rule) {
    read_string(in, rule);
    in.expect(",");
    const RuleToken& token = in.peek();
    if (token.form != RuleToken::Form::Word && token.form != RuleToken::Form::Character)
        in.fail("expected a pattern in quotes");
    try {
        rule.details = std::make_shared<const Automaton>(patterns::compile_pattern(token.quoted));
    } catch (const SyntaxError& error) {
        throw SyntaxError(token.offset + 1 + error.offset, error.what());
    }
    in.next();
}

std::vector<Rule> pattern_bounds(const Rule& rule, std::span<const Rule>, Number) {
    const Automaton& automaton = *automaton_of(rule);
    Rule alphabet{.test = Rule::Test::In, .left = any_element(rule.left)};
    const patterns::Letters letters = automaton.letters();
    for (int letter = 0; letter < 256; ++letter) {
        if (!letters[letter]) continue;
        if (letter == 0 || !letters[letter - 1]) alphabet.set.push_back({static_cast<Number>(letter)});
        alphabet.set.back().high = letter;
    }
    const auto [shortest, longest] = automaton.shortest_and_longest();
    std::vector<Rule> bounds{std::move(alphabet), at_most(constant(shortest), length(rule.left))};
    if (longest >= 0) bounds.push_back(at_most(length(rule.left), constant(longest)));
    return bounds;
}

// Mending for the pattern and for `balanced` in turn would never end, so the automaton counts brackets too.
Speller& speller_for(const Operands& x, Mending& mending) {
    if (mending.memo.has_value()) return std::any_cast<Speller&>(mending.memo);
    SharedAutomaton automaton = automaton_of(x.rule);
    std::vector<std::size_t> openers;
    if (is_said_of(mending.rules, "balanced", x.rule.left)) {
        const patterns::Letters letters = automaton->letters();
        for (const std::size_t opener : {0, 2, 4}) {
            if (letters[patterns::brackets[opener]]) openers.push_back(opener);
        }
    }
    // About what its tables cost.
    x.bindings.spend(automaton->next.size() *
                     std::min<std::size_t>(automaton->next.size(), x.numbers.size() + 1) / 4);
    if (!openers.empty()) {
        const std::size_t deepest = std::min(x.numbers.size() / 2, 1500 / automaton->next.size()) + 1;
        automaton = std::make_shared<const Automaton>(
            automaton->balanced_in(mending.random.pick(openers), static_cast<int>(deepest)));
    }
    return mending.memo.emplace<Speller>(std::move(automaton), mending.domain({}));
}

// A letter stays where its group does, and otherwise stands for the same letter of the new group each time,
// so that a string of few letters stays one.
bool respell(Operands& x, Speller& speller, const Speller::Pick& pick) {
    const std::optional<std::size_t> length = speller.nearest_length(x.numbers.size());
    if (!length) return false;
    std::vector<Cell>& cells = x.sequence->cells;
    cells.resize(*length, 'a');
    const std::vector<int> groups = speller.spell(*length, pick);
    x.numbers.clear();
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const std::vector<Cell>& letters = speller.letters(groups[i]);
        if (std::ranges::find(letters, cells[i]) == letters.end())
            cells[i] = letters[cells[i] % std::ssize(letters)];
    }
    return true;
}

bool mend_spelling(Operands& x, Mending& mending) {
    Speller& speller = speller_for(x, mending);
    return respell(x, speller, [&](std::size_t position, const std::vector<int>& groups) {
        const int own = speller.group_of(x.sequence->cells[position]);
        return std::ranges::binary_search(groups, own) ? own : mending.random.pick(groups);
    });
}

// Each string favours some groups, so that its parts are sometimes long and sometimes many.
void construct_spelling(Operands& x, Mending& mending) {
    Random& random = mending.random;
    const bool runs = mending.manner.shape == pattern_shapes[0].name;
    if (!runs &&
        (mending.manner.style == Style::Any ? random.one_in(3) : mending.manner.style != Style::Spread))
        return;
    Speller& speller = speller_for(x, mending);
    std::vector<int> weights(speller.group_count());
    for (int& weight : weights) weight = runs ? 1 << random.below(20) : random.pick({1, 1, 2, 8});
    if (random.one_in(2)) {
        for (Cell& cell : x.sequence->cells) cell = random.below(256);
    }
    respell(x, speller, [&](std::size_t, const std::vector<int>& groups) {
        int total = 0;
        for (const int group : groups) total += weights[group];
        auto group = groups.begin();
        for (int left = random.below(total); left >= weights[*group];) left -= weights[*group++];
        return *group;
    });
}

// With the two plainest letters of each group.
bool enumerate_spellings(Operands& x, Mending& mending, const Shaping::Chooser& choose) {
    Speller& speller = speller_for(x, mending);
    if (speller.nearest_length(x.numbers.size()) != x.numbers.size()) return false;
    speller.spell(x.numbers.size(), [&](std::size_t position, const std::vector<int>& groups) {
        const int group = groups[choose(groups.size())];
        const std::vector<Cell>& letters = speller.letters(group);
        x.numbers[position] = letters[choose(std::min<std::size_t>(letters.size(), 2))];
        return group;
    });
    return true;
}

}  // namespace

extern const Precondition matches_precondition{
    .read = read_pattern,
    .holds = [](const Operands& x) { return automaton_of(x.rule)->matches(x.sequence->cells); },
    .bounds = pattern_bounds,
    .mend = mend_spelling,
    .construct = construct_spelling,
    .shapes = pattern_shapes,
    .enumerate = enumerate_spellings,
    .plural = "matching strings",
};

}  // namespace gridjudge
