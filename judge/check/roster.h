// From files to solutions that are ready to be judged.
#pragma once

#include "check/contestant.h"
#include "check/corpus.h"
#include "check/jobs.h"

namespace gridjudge {

// A suite with its corpus.
struct Course {
    Course(Judge& judge, const Problem& problem, const std::string& code)
        : suite(judge, problem, code), corpus(suite) {}
    Suite suite;
    Corpus corpus;
};

// A job's solutions and their problem, or the result that stands in for them.
struct Entry {
    const Course* course = nullptr;
    std::vector<Entrant> entrants;
    std::optional<Result> instead;
};

// Safe to share between threads.
class Roster {
public:
    explicit Roster(Judge& judge) : judge_(judge) {}

    // What is wrong with a file that was asked for by name is an Error, unless it is one of `many`.
    Entry enter(const Job& job, bool many);

    const Course& course(const Problem& problem, const std::string& code = "");

private:
    Entry enter_source(const Job& job, const SourceFile& source, bool many);
    const Course& course_by_signature(const SourceFile& source);

    Judge& judge_;
    std::mutex mutex_;
    std::map<std::string, std::unique_ptr<Course>> courses_;
};

// Calls `judge_one` for each solution of each job, several at a time, and `take` with the results in order.
// A JudgeError becomes that solution's result.
void judge_each(Judge& judge, Roster& roster, const std::vector<Job>& jobs,
                const std::function<Result(const Course&, const Entrant&)>& judge_one,
                const std::function<void(const Result&)>& take);

Result judge_error(const Suite& suite, const Entrant& entrant, const std::string& message);

}  // namespace gridjudge
