// Pairing the brackets of code that may be broken.
#pragma once

#include "language/cpp/reader/preprocessed.h"

namespace gridjudge::scanner {

struct Brackets {
    // For each token, the index after it; for an opening bracket, after its partner.
    std::vector<std::size_t> after;
    bool balanced = true;
};

// A bracket that is never closed ends with its fence or region, or at the next unindented class or `main`,
// so that one broken solution does not swallow the next.
Brackets pair_brackets(const Preprocessed& program);

}  // namespace gridjudge::scanner
