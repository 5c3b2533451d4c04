// What a solution file shows of its problem, and what is concluded from it.
#pragma once

#include <functional>

#include "problem/problem.h"

namespace gridjudge {

// A method or a free function that a file defines, in any language.
struct DeclaredFunction {
    std::string class_name;  // empty for a free function
    std::string name;        // a constructor has that of its class
    std::vector<std::string> parameters;
    std::vector<std::string> mentions;  // the names that its body calls
};

struct Clues {
    fs::path path;
    std::optional<int> leetcode;  // from an editor's marker
    std::vector<std::string> function_names;
    std::function<Fit(const Harness&)> fit;
    // By its types: the method is there, but serves another.
    std::function<bool(const Harness&)> is_only_a_helper;
    std::vector<DeclaredFunction> functions;
    bool is_readable = true;  // if not, a fit says only that the text mentions the method
};

struct Match {
    std::vector<std::string> slugs;  // none if no problem fits, and several if a tie remains
    Fit fit = Fit::None;
    bool is_named = false;     // by the file's path or its marker
    bool is_practice = false;  // see Problem::is_practice
    std::string objection;     // with no slug, why a problem that has the method was not taken
    std::string rivals;  // with one, the other problems that the file may be for: "house-robber-ii (213)"
};

}  // namespace gridjudge
