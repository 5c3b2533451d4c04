// A regular expression as a deterministic automaton. A matching library could test a string, but making
// strings needs the states.
#pragma once

#include <array>
#include <bitset>
#include <string_view>
#include <vector>

#include "value/value.h"

namespace gridjudge::patterns {

using Letters = std::bitset<256>;

inline constexpr std::string_view brackets = "()[]{}";

struct Automaton {
    static constexpr int dead = -1;

    // Letters of one group lead to the same states. Each bracket is a group of its own.
    std::array<int, 256> group_of{};
    std::vector<std::vector<int>> next;  // by state and group; the start is state 0
    std::vector<bool> accepts;

    int step(int state, Cell letter) const {
        return next[state][group_of[static_cast<unsigned char>(letter)]];
    }
    bool matches(const std::vector<Cell>& text) const;
    // Those that lead somewhere.
    Letters letters() const;
    // The lengths of the strings that it accepts; -1 for
    // the longest if there is no end to them.
    std::pair<int, int> shortest_and_longest() const;

    // Accepts only those strings in which the bracket at `opener` pairs up, at most `depth` deep, and no
    // other bracket stands.
    Automaton balanced_in(std::size_t opener, int depth) const;
};

// Throws SyntaxError.
Automaton compile_pattern(std::string_view pattern);

}  // namespace gridjudge::patterns
