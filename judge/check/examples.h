// `run`: a few cases, each with its output and prints.
#pragma once

#include "check/contestant.h"

namespace gridjudge {

// The cases in `file`; if it is empty, the problem's examples, or where there are none a few generated
// inputs. The reference supplies missing outputs.
std::shared_ptr<const Batch> load_examples(const Suite& suite, const fs::path& file);

// The cases are loaded while the solution compiles.
Result run_examples(const Suite& suite, const Entrant& entrant,
                    const std::function<std::shared_ptr<const Batch>()>& load_cases);

}  // namespace gridjudge
