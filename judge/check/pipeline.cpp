#include "check/pipeline.h"

#include <algorithm>

#include "base/error.h"

namespace gridjudge {

void where_reference_works(const PreparedProblem& problem,
                           const std::function<void(const PreparedProblem&)>& work) {
    try {
        work(problem);
    } catch (const ReferenceError& error) {
        const PreparedProblem* narrower = error.suspect.empty() ? nullptr : problem.avoiding(error.suspect);
        if (narrower == nullptr) throw;
        where_reference_works(*narrower, work);
    }
}

void judge_each(Intake& intake, const std::vector<SolutionPath>& paths, const Services& services,
                const JudgeOne& judge_one, const std::function<void(const Result&)>& take) {
    const JudgeAll judge_alone = [&](const PreparedProblem& problem, const std::vector<Solution>& one) {
        std::vector<Result> results;
        results.push_back(judge_one(problem, one.front()));
        return results;
    };
    std::mutex mutex;
    std::map<std::size_t, std::vector<Result>> waiting;
    std::size_t next = 0;
    if (paths.size() > 1) services.progress.count(0, paths.size());
    parallel_for(paths.size(), services.jobs, [&](std::size_t index) {
        const Submission submission = intake.take_in(paths[index], are_many(paths));
        std::vector<Result> results;
        if (submission.instead) results.push_back(*submission.instead);
        for (const Solution& solution : submission.solutions)
            results.push_back(
                std::move(judge_together({submission.problem, {solution}}, judge_alone).front()));
        // A thread that has run out of files must not hide the status of one that is still at work.
        services.progress.status("");

        const std::scoped_lock lock(mutex);
        waiting[index] = std::move(results);
        for (; waiting.contains(next); waiting.erase(next++)) {
            for (const Result& result : waiting[next]) take(result);
        }
        if (paths.size() > 1) services.progress.count(next + waiting.size(), paths.size());
    });
}

std::vector<Submission> take_in_together(Intake& intake, const std::vector<SolutionPath>& paths) {
    std::vector<Submission> all;
    for (const SolutionPath& path : paths) {
        Submission submission = intake.take_in(path, are_many(paths));
        const auto latest = std::find_if(all.rbegin(), all.rend(),
                                         [](const Submission& one) { return one.problem != nullptr; });
        if (latest != all.rend() && latest->problem == submission.problem) {
            std::ranges::move(submission.solutions, std::back_inserter(latest->solutions));
        } else if (submission.problem != nullptr || submission.instead) {
            all.push_back(std::move(submission));
        }
    }
    return all;
}

std::vector<Result> judge_together(const Submission& submission, const JudgeAll& judge_all) {
    if (submission.instead) return {*submission.instead};
    try {
        std::vector<Result> results;
        where_reference_works(*submission.problem, [&](const PreparedProblem& problem) {
            results = judge_all(problem, submission.solutions);
        });
        return results;
    } catch (const JudgeError& error) {
        std::vector<Result> results;
        for (const Solution& solution : submission.solutions) {
            Result& result = results.emplace_back(result_for(*submission.problem, solution));
            result.verdict = decide_verdict({.judge_failed = true});
            result.message = error.what();
            result.doubts = doubts_without_verdict();
        }
        return results;
    }
}

}  // namespace gridjudge
