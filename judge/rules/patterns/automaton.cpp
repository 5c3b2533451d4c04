#include "rules/patterns/automaton.h"

#include <algorithm>

namespace gridjudge::patterns {

bool Automaton::matches(const std::vector<Cell>& text) const {
    int state = 0;
    for (const Cell letter : text) {
        state = step(state, letter);
        if (state == dead) return false;
    }
    return accepts[state];
}

Letters Automaton::letters() const {
    Letters used;
    for (int state = 0; state < std::ssize(next); ++state) {
        for (int letter = 0; letter < 256; ++letter)
            used[letter] = used[letter] || step(state, letter) != dead;
    }
    return used;
}

std::pair<int, int> Automaton::shortest_and_longest() const {
    int shortest = -1;
    int longest = 0;
    std::vector<int> states{0};
    for (int length = 0; !states.empty(); ++length) {
        // A path through more states than there are has a cycle, and every state leads on to a match.
        if (length > std::ssize(next)) return {shortest, -1};
        std::vector<bool> reached(next.size());
        std::vector<int> further;
        for (const int state : states) {
            if (accepts[state] && shortest < 0) shortest = length;
            if (accepts[state]) longest = length;
            for (const int to : next[state]) {
                if (to != dead && !reached[to]) reached[further.emplace_back(to)] = true;
            }
        }
        states = std::move(further);
    }
    return {shortest, longest};
}

Automaton Automaton::balanced_in(std::size_t opener, int depth) const {
    const auto states = static_cast<int>(next.size());
    Automaton product{.group_of = group_of};
    for (int open = 0; open <= depth; ++open) {
        for (int state = 0; state < states; ++state) {
            product.accepts.push_back(open == 0 && accepts[state]);
            std::vector<int>& row = product.next.emplace_back(next[state]);
            for (int& to : row) to = to == dead ? dead : open * states + to;
            for (std::size_t i = 0; i < brackets.size(); ++i) {
                int& to = row[group_of[static_cast<unsigned char>(brackets[i])]];
                const int change = i == opener && open < depth ? 1 : i == opener + 1 && open > 0 ? -1 : 0;
                to = to == dead || change == 0 ? dead : to + change * states;
            }
        }
    }
    return product;
}

}  // namespace gridjudge::patterns
