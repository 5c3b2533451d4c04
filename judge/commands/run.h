// `run`: a few cases, each with its output and prints.
#pragma once

#include "check/assessment.h"

namespace gridjudge {

// The cases in `file`; if it is empty, the problem's examples, or where there are none a few generated
// inputs. The oracle supplies missing outputs.
std::shared_ptr<const Batch> load_examples(const PreparedProblem& problem, const fs::path& file,
                                           Progress& progress);

// The cases are loaded while the solution compiles.
Result run_examples(const PreparedProblem& problem, const Solution& solution, const Services& services,
                    const std::function<std::shared_ptr<const Batch>()>& load_cases);

}  // namespace gridjudge
