// Which files a command is to judge.
#pragma once

#include "problem/workspace.h"
#include "run/verdict.h"

namespace gridjudge {

// One file to judge.
struct Job {
    fs::path path;
    std::size_t selected = 0;  // the N of `file.cpp#N`; 0 for every solution in it
    std::string problem;       // if it is known beforehand
    std::string variant;
    std::optional<Verdict> expected;
    bool may_be_slow = false;
    bool from_folder = false;  // found by walking, so it may be no solution at all
};

// Files, `file#N` and folders, which are walked in order of name. Throws Error for a path that does not
// exist.
std::vector<Job> jobs_for_paths(const std::vector<std::string>& paths);

// A problem's own solutions, the known-wrong ones included. Throws Error for a folder that names no verdict.
std::vector<Job> jobs_for_problem(const Workspace& workspace, const std::string& name);

}  // namespace gridjudge
