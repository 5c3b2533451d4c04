// Well-formed bracket strings, for problems whose telling inputs are those and their near misses.
#pragma once

#include <string>
#include <string_view>

#include "shapes/random.h"

namespace gridjudge::brackets {

// `kinds` lists each opening bracket before its partner, as in "()[]". Where there is a choice, a bracket
// opens `open_percent` times in 100: 0 puts the pairs side by side, and 100 nests them all.
inline std::string well_formed(shapes::Random& random, int pairs, std::string_view kinds, int open_percent) {
    std::string text, awaited;
    while (pairs > 0 || !awaited.empty()) {
        if (pairs > 0 && (awaited.empty() || random.percent(open_percent))) {
            const std::size_t kind = 2 * random.below(kinds.size() / 2);
            text += kinds[kind];
            awaited += kinds[kind + 1];
            --pairs;
        } else {
            text += awaited.back();
            awaited.pop_back();
        }
    }
    return text;
}

}  // namespace gridjudge::brackets
