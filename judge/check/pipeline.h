// From paths to results. Every command that judges goes this way, and differs only in the cases it runs:
//
//   intake/    a path becomes solutions, each with its PreparedProblem
//   cases/     the command asks for batches of inputs, written or generated
//   oracle/    the batches get their expected answers
//   execute/   a solution is built, and runs batches until a case fails
//   doubts/    if a doubt touches that failure, a firmer one is sought
//   diagnose/  the failure is confirmed, minimised, explained and saved
//   timing/    what passed is timed
//
// An Assessment takes one solution through the last four. decide_verdict() and decide_doubts() have the last
// word.
#pragma once

#include "check/assessment.h"
#include "check/intake/intake.h"

namespace gridjudge {

using JudgeOne = std::function<Result(const PreparedProblem&, const Solution&)>;
using JudgeAll = std::function<std::vector<Result>(const PreparedProblem&, const std::vector<Solution>&)>;

// A reference that fails on an input unlike every example suggests a rule that the importer missed. `work` is
// then done again, on the problem with that rule.
void where_reference_works(const PreparedProblem& problem,
                           const std::function<void(const PreparedProblem&)>& work);

// Calls `judge_one` for each solution, several files at a time, and `take` with the results in order.
void judge_each(Intake& intake, const std::vector<SolutionPath>& paths, const Services& services,
                const JudgeOne& judge_one, const std::function<void(const Result&)>& take);

// Neighbouring files for one problem become one submission.
std::vector<Submission> take_in_together(Intake& intake, const std::vector<SolutionPath>& paths);

// A JudgeError becomes each solution's result.
std::vector<Result> judge_together(const Submission& submission, const JudgeAll& judge_all);

}  // namespace gridjudge
