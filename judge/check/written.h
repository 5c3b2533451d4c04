// Cases from files: reading them, and adding counterexamples to them.
#pragma once

#include "check/result.h"
#include "check/suite.h"

namespace gridjudge {

// The cases in one file, each valid. One in a problem's folder must have an output, and is left out if
// --where rules it out. Throws Error with file, line and column.
Batch read_case_batch(const Suite& suite, const fs::path& file, bool in_problem_folder);

// Throws JudgeError if the reference does not give the batch's expected answers.
void require_reference_agrees(const Suite& suite, const Batch& batch);

// A case file that holds the failure, after the inputs that lead to it.
std::string failure_as_cases(const Suite& suite, const Failure& failure, const std::string& name);

// Appends the failure to the workspace's regressions.txt unless it is there. Returns that file.
fs::path keep_failure(const Suite& suite, const Failure& failure, const std::string& name);

}  // namespace gridjudge
