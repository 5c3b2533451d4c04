// Which problem a solution file is for.
#pragma once

#include "language/cpp/reader/source.h"
#include "problem/workspace.h"

namespace gridjudge {

struct Identity {
    std::shared_ptr<const Problem> problem;  // none if it is for no known problem, or a tie remains
    Fit fit = Fit::None;
    std::vector<std::string> tied;
};

// By the method that the file defines; parameter types, an `@lc id=` marker and the file's path break ties.
// Throws Error if no problem fits and a manifest that might have is broken.
Identity identify_problem(const Workspace& workspace, const SourceFile& source, const fs::path& path);

// "; did you mean 'x'?" if one of the names is nearly a known problem's method.
std::string suggest_method(const Workspace& workspace, const std::vector<std::string>& names);

}  // namespace gridjudge
