// A problem while it is being imported.
#pragma once

#include <map>

#include "problem/case_file.h"

namespace gridjudge::importing {

struct Draft {
    Problem problem;
    std::vector<std::vector<std::string>> rules;  // the text of problem.constraints, per scope
    std::vector<std::string> implied;             // the rules that the harness brings, which are not written
    std::vector<WrittenCase> examples;
    std::map<std::string, std::string> renamed;  // the examples' name for a parameter, where it differs
    std::vector<std::string> notes;
    fs::path checker;  // where one would go, for notes

    void note(std::string text);
    // Lists `rule` under `unchecked`, and reports it with the reason.
    void leave_unchecked(std::string_view reason, std::string_view rule);
};

// One that has no rules and no examples yet.
Draft empty_draft(const std::string& slug, const Harness& harness);

// The text of problem.toml.
std::string format_manifest(const Draft& draft);

}  // namespace gridjudge::importing
