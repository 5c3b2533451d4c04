// A failing case as one C++ file that needs nothing of the judge's: the solution, then the runtime, driver
// and checker that judged it. The program exits with 1, or crashes, until the solution is mended.
#pragma once

#include "language/cpp/reader/source.h"
#include "problem/problem.h"
#include "run/verdict.h"

namespace gridjudge {

struct ReproRequest {
    const Problem& problem;  // with the limits that were in force
    const Unit& solution;
    const Unit* checker;         // null if the problem has none
    fs::path runtime;            // the folder of the runtime's sources
    fs::path generators;         // the folder that holds shapes/
    std::string heading;         // plain lines for the opening comment: file, verdict, message
    std::vector<Value> earlier;  // inputs to run first, when the failure needs state that carries over
    Value input;
    std::optional<Value> expected;
    Verdict verdict;               // chooses the compiler's flags, and the limit that the program watches
    std::string file_name;         // of the reproduction, for the command in its opening comment
    std::optional<int> stack_mib;  // if not the memory limit
};

// Throws Error if the runtime's sources cannot be read.
std::string repro_text(const ReproRequest& request);

}  // namespace gridjudge
