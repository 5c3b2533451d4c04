// Macro definitions and their expansion, as far as finding declarations needs them.
#pragma once

#include <deque>
#include <unordered_map>

#include "signature/token.h"

namespace gridjudge::scanner {

// A token of an expansion, and the tokens of the input that it came from.
struct Expanded {
    Token token;
    std::size_t first = 0;
    std::size_t last = 0;
};

class Macros {
public:
    // Starts with the macros that a solution can count on, such as __cplusplus and INT_MAX.
    Macros();

    // `definition` is what follows `#define`.
    void define(Tokens definition);
    void undefine(std::string_view name) { macros_.erase(name); }
    bool defined(std::string_view name) const { return macros_.contains(name); }

    // All calls share one budget of work, after which macros stay unexpanded. `int` always does, so that
    // `#define int long long` leaves a signature as it was written.
    std::vector<Expanded> expand(Tokens input);

    // Whether `#if condition` holds. One that cannot be read does not.
    bool holds(Tokens condition);

private:
    struct Macro {
        bool takes_arguments = false;
        bool variadic = false;
        std::unordered_map<std::string_view, std::size_t> parameters;
        std::vector<Token> body;
    };
    class Expansion;

    std::unordered_map<std::string_view, Macro> macros_;
    std::deque<std::string> pasted_;
    std::ptrdiff_t budget_ = 2'000'000;
};

}  // namespace gridjudge::scanner
