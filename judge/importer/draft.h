// A problem while it is being imported.
#pragma once

#include <map>

#include "problem/case_file.h"

namespace gridjudge::importing {

struct Draft {
    Problem problem;
    std::vector<std::vector<std::string>> rules;  // the text of problem.constraints, per method
    std::vector<WrittenCase> examples;
    std::map<std::string, std::string> renamed;  // the examples' name for a parameter, where it differs
    std::vector<std::string> notes;
    fs::path checker;  // where one would go, for notes

    void note(std::string text);
    // Lists `rule` under `unchecked`, and reports it with the reason.
    void leave_unchecked(std::string_view reason, std::string_view rule);
};

// The text of problem.toml.
std::string format_manifest(const Draft& draft);

}  // namespace gridjudge::importing
