// balanced(X): the string's round, square and curly brackets pair up and nest.
#include <algorithm>

#include "rules/operands.h"
#include "rules/patterns/automaton.h"

namespace gridjudge {
namespace {

using patterns::brackets;

constexpr std::array<Shape, 2> bracket_shapes{{{"nested"}, {"side_by_side"}}};

// Even for an opening bracket, whose partner is the next; npos for any other character.
std::size_t bracket_index(Cell cell) {
    return brackets.find(static_cast<char>(cell));
}

std::string imbalance_in(const Operands& x) {
    std::vector<std::size_t> open;
    const std::vector<Cell>& cells = x.sequence->cells;
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const std::size_t bracket = bracket_index(cells[i]);
        if (bracket == std::string_view::npos) continue;
        if (bracket % 2 == 0) {
            open.push_back(i);
        } else if (!open.empty() && bracket_index(cells[open.back()]) + 1 == bracket) {
            open.pop_back();
        } else {
            return fmt::format("the bracket at {} closes none of its kind", i);
        }
    }
    return open.empty() ? "" : fmt::format("the bracket at {} is never closed", open.back());
}

// The places of the brackets stay. `opens` is asked about those at which there is a choice, and gives the
// bracket to open with, if any.
void pair_up(Operands& x,
             const std::function<std::optional<std::size_t>(std::size_t bracket, bool must)>& opens) {
    std::vector<Cell>& cells = x.sequence->cells;
    const auto is_bracket = [](Cell cell) { return bracket_index(cell) != std::string_view::npos; };
    auto left = static_cast<std::size_t>(std::ranges::count_if(cells, is_bracket));
    if (left % 2 == 1) cells.erase(std::find_if(cells.rbegin(), cells.rend(), is_bracket).base() - 1);
    left -= left % 2;
    std::vector<std::size_t> open;
    for (Cell& cell : cells) {
        if (!is_bracket(cell)) continue;
        const auto opener = open.size() < left-- ? opens(bracket_index(cell), open.empty()) : std::nullopt;
        cell = static_cast<unsigned char>(brackets[opener ? open.emplace_back(*opener) : open.back() + 1]);
        if (!opener) open.pop_back();
    }
    x.numbers.clear();
}

bool mend_brackets(Operands& x, Mending&) {
    pair_up(x, [](std::size_t bracket, bool must) {
        return must || bracket % 2 == 0 ? std::optional(bracket - bracket % 2) : std::nullopt;
    });
    return true;
}

std::vector<std::size_t> openers_in(const Domain& alphabet) {
    std::vector<std::size_t> openers;
    for (const std::size_t opener : {0, 2, 4}) {
        if (alphabet.contains(brackets[opener]) && alphabet.contains(brackets[opener + 1]))
            openers.push_back(opener);
    }
    return openers;
}

// Among many other letters, chance would place few brackets.
void construct_brackets(Operands& x, Mending& mending) {
    Random& random = mending.random;
    const std::vector<std::size_t> openers = openers_in(mending.domain({}));
    if (openers.empty()) return;
    const bool nested = mending.manner.shape == bracket_shapes[0].name;
    const bool flat = mending.manner.shape == bracket_shapes[1].name;
    const int share = nested || flat ? 100 : random.pick({0, 30, 60, 90});
    const int opening = nested ? 100 : flat ? 0 : random.pick({30, 50, 50, 70});
    for (Cell& cell : x.sequence->cells) cell = random.percent(share) ? '(' : cell;
    pair_up(x, [&](std::size_t, bool must) {
        return must || random.percent(opening) ? std::optional(random.pick(openers)) : std::nullopt;
    });
}

// Besides brackets, it uses the plainest other letter. A pattern knows better which letters go where.
bool enumerate_brackets(Operands& x, Mending& mending, const Shaping::Chooser& choose) {
    if (is_said_of(mending.rules, "matches", x.rule.left)) return true;
    const Domain alphabet = mending.domain({});
    std::vector<Cell> letters;
    for (const std::size_t opener : openers_in(alphabet)) letters.push_back(brackets[opener]);
    const std::size_t openers = letters.size();
    for (const Cell letter : alphabet.plainest(brackets.size() + 1)) {
        if (letters.size() == openers && bracket_index(letter) == std::string_view::npos)
            letters.push_back(letter);
    }
    std::vector<Cell> closers;
    for (std::size_t i = 0; i < x.numbers.size(); ++i) {
        const std::size_t slack = x.numbers.size() - i - closers.size();
        const std::size_t first = slack >= 2 ? 0 : slack == 1 ? openers : letters.size();
        const std::size_t count = letters.size() - first + (closers.empty() ? 0 : 1);
        if (count == 0) return false;
        const std::size_t choice = first + choose(count);
        x.numbers[i] = choice < letters.size() ? letters[choice] : closers.back();
        if (choice < openers) closers.push_back(brackets[bracket_index(letters[choice]) + 1]);
        if (choice == letters.size()) closers.pop_back();
    }
    return true;
}

}  // namespace

extern const Precondition balanced_precondition{
    .read = read_string,
    .holds = [](const Operands& x) { return imbalance_in(x).empty(); },
    .explain = imbalance_in,
    .mend = mend_brackets,
    .construct = construct_brackets,
    .shapes = bracket_shapes,
    .enumerate = enumerate_brackets,
    .plural = "balanced strings",
};

}  // namespace gridjudge
