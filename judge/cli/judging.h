// What the commands that judge solutions have in common.
#pragma once

#include "check/roster.h"
#include "cli/options.h"

namespace gridjudge {

// One command's judge and report, and the exit status that its results add up to.
class Sitting {
public:
    Sitting(const Options& options, Console& console)
        : options_(options), console_(console), judge_(options.settings, console), roster_(judge_) {}

    Judge& judge() { return judge_; }
    Roster& roster() { return roster_; }

    // These judge and report, and return the exit status. The first takes solutions one by one, on every
    // core, and only this shard's; the second takes all of one problem's solutions together.
    int judge_each(std::vector<Job> jobs,
                   const std::function<Result(const Course&, const Entrant&)>& judge_one);
    int judge_together(
        const std::vector<Job>& jobs,
        const std::function<std::vector<Result>(const Course&, const std::vector<Entrant>&)>& judge_all);

    // The paths' jobs; with no path, those of --problem's right solutions.
    std::vector<Job> jobs_or_variants(bool with_brute_force);

private:
    void begin(bool many);
    void add(const Result& result);
    int finish();

    const Options& options_;
    Console& console_;
    Judge judge_;
    Roster roster_;
    std::unique_ptr<Report> report_;
    int status_ = 0;
    std::size_t judged_ = 0;
};

}  // namespace gridjudge
