// Which files a command is to judge.
#pragma once

#include "check/execute/feeder.h"
#include "language/languages.h"
#include "problem/catalogue.h"

namespace gridjudge {

struct SolutionPath {
    fs::path path;
    std::size_t selected = 0;  // the N of `FILE#N`; 0 for every solution in it
    std::string problem;       // if it is known beforehand
    std::string variant;
    std::optional<Verdict> expected;
    Pace pace = Pace::MustFinish;
    bool is_reference = false;
    bool from_folder = false;  // found by walking, so it may be no solution at all
};

// Files, `FILE#N` and folders, which are walked in order of name. Throws Error for a path that does not
// exist.
std::vector<SolutionPath> expand_paths(const std::vector<std::string>& paths, const Languages& languages);

// A problem's own solutions, the known-wrong ones included. Throws Error for a folder that names no verdict.
std::vector<SolutionPath> variant_paths(const Catalogue& catalogue, const std::string& name);

// Whether one file's fault should leave the others to be judged, and results be shown as a table.
bool are_many(const std::vector<SolutionPath>& paths);

}  // namespace gridjudge
