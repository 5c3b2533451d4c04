// A failing case as one C++ file that needs nothing of the judge's: the solution, then the runtime, driver
// and checker that judged it. The program exits with 1, or crashes, until the solution is mended.
#pragma once

#include "language/code.h"
#include "language/cpp/reader/source.h"

namespace gridjudge {

struct ReproRequest {
    const Reproduction& failure;
    const Unit& solution;
    const Unit* checker;  // null if the problem has none
    fs::path runtime;     // the folder of the runtime's sources
    fs::path generators;  // the folder that holds shapes/
};

// Throws Error if the runtime's sources cannot be read.
std::string repro_text(const ReproRequest& request);

}  // namespace gridjudge
