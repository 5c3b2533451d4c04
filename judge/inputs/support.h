// A problem's own generators, validator and checker, which run confined like solutions. When one of them
// breaks, that is a JudgeError that names its file.
#pragma once

#include "language/cpp/compiler.h"
#include "problem/workspace.h"
#include "run/runner.h"

namespace gridjudge {

Program program_of(const Compiled& compiled, const Compiler& compiler, const Problem& problem, Build build);

// Safe to share between threads. It is compiled on first use.
class SupportProgram {
public:
    // `relative` is its path in the workspace; it need not exist.
    SupportProgram(const Workspace& workspace, Compiler& compiler, const Problem& problem, Role role,
                   const fs::path& relative);

    explicit operator bool() const { return !path_.empty(); }
    std::string name() const { return display_path(path_); }

    // Changes whenever its behaviour might.
    std::string key() const;

    // One answer for each question. `doing` ends the sentence that reports a fault.
    Frames ask(const Frames& questions, std::string_view doing) const;

    // For a validator or checker.
    std::vector<bool> decide(const Frames& questions) const;

private:
    const Unit& unit() const;

    const Workspace& workspace_;
    Compiler& compiler_;
    const Problem& problem_;
    Role role_;
    fs::path path_;
    Lazy<Unit> unit_;
    Lazy<Program> program_;
    mutable std::mutex mutex_;
    mutable std::vector<std::unique_ptr<Runner>> idle_;
};

}  // namespace gridjudge
