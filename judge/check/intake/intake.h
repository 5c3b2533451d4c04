// From a path to the solutions in it, and their problem.
#pragma once

#include <list>

#include "check/intake/paths.h"
#include "check/intake/solution.h"
#include "check/prepared_problem.h"
#include "check/result.h"

namespace gridjudge {

// A file's solutions and their problem, or the result that stands in for them, or neither if it is passed
// over in silence.
struct Submission {
    std::shared_ptr<const PreparedProblem> problem;
    std::vector<Solution> solutions;
    std::optional<Result> instead;
};

// Prepares a problem once for all its solutions that come close together. It must outlive what it returns,
// and is safe to share between threads.
class Intake {
public:
    Intake(IntakeSettings settings, ProblemSettings changes, CaseSettings cases, const Catalogue& catalogue,
           const Languages& languages, Cache& cache, Progress& progress)
        : settings_(std::move(settings)),
          changes_(std::move(changes)),
          cases_(std::move(cases)),
          catalogue_(catalogue),
          languages_(languages),
          cache_(cache),
          progress_(progress) {}

    // What is wrong with a file that was asked for by name is an Error, unless it is one of `many`.
    Submission take_in(const SolutionPath& path, bool many);

    // A problem of the catalogue.
    std::shared_ptr<const PreparedProblem> prepare(const std::string& name);

private:
    Submission take_in(const SolutionPath& path, const SolutionFile& file, bool many);
    Submission take_in_as_reference(const SolutionPath& path, const SolutionFile& file,
                                    const std::string& slug);
    Match match(const SolutionPath& path, const SolutionFile& file) const;
    bool judges_unknown(const SolutionPath& path) const;
    std::shared_ptr<const PreparedProblem> prepare_by_signature(const SolutionFile& file);
    std::shared_ptr<const PreparedProblem> prepare(const std::string& key, const Problem& problem,
                                                   const std::function<PreparedProblem::Sources()>& sources);

    IntakeSettings settings_;
    ProblemSettings changes_;
    CaseSettings cases_;
    const Catalogue& catalogue_;
    const Languages& languages_;
    Cache& cache_;
    Progress& progress_;
    std::mutex mutex_;
    // By key, the latest first.
    std::list<std::pair<std::string, std::shared_ptr<const PreparedProblem>>> prepared_;
};

}  // namespace gridjudge
