// Problems written in place, for the tests of this module and of those that use it.
#pragma once

#include <fmt/format.h>

#include "problem/problem.h"

namespace gridjudge {

// `rules` are constraints with "; " between them, and `more` is further manifest text.
inline Problem problem_with_rules(std::string_view signature, std::string_view rules,
                                  std::string_view more = "") {
    const bool design = more.find("[[method]]") != std::string_view::npos;
    std::string quoted;
    while (!rules.empty()) {
        const std::string_view rule = rules.substr(0, rules.find("; "));
        quoted += fmt::format("\"{}\", ", rule);
        rules.remove_prefix(std::min(rule.size() + 2, rules.size()));
    }
    const std::string manifest = fmt::format("format = 1\n{} = \"{}\"\nconstraints = [{}]\n{}",
                                             design ? "constructor" : "signature", signature, quoted, more);
    return parse_manifest("sample", manifest, "problem.toml");
}

inline Problem shelf_problem() {
    return problem_with_rules("Shelf(int slots)", "1 <= slots <= 50; 1 <= calls <= 200", R"toml(
        [[method]]
        signature = "void put(int slot, int item)"
        constraints = ["0 <= slot < slots", "0 <= item <= 99"]
        [[method]]
        signature = "int take(int slot)"
        constraints = ["0 <= slot < slots"])toml");
}

inline Problem stone_problem() {
    return problem_with_rules(
        "bool f(vector<vector<int>>& grid, int x, int y)",
        "m == grid.length; n == grid[*].length; 1 <= m, n <= 30; grid[*][*] in {0, 1, 2}; "
        "0 <= x < m; 0 <= y < n; grid[x][y] != 0",
        R"(points = [["grid", "x", "y"]])");
}

}  // namespace gridjudge
