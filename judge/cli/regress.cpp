#include "base/error.h"
#include "check/submit.h"
#include "cli/judging.h"

namespace gridjudge {
namespace {

int regress_problems(const Options& options, Console& console) {
    Sitting sitting(options, console);
    const Workspace& workspace = sitting.judge().workspace;
    std::vector<Job> jobs;
    for (const std::string& name : options.paths.empty() ? workspace.slugs() : options.paths) {
        const std::vector<Job> own = jobs_for_problem(workspace, name);
        const std::string none =
            fmt::format("{} has no solutions yet; add one with `judge submit FILE --save solution`", name);
        if (own.empty() && !options.paths.empty()) throw Error(none);
        if (own.empty()) console.notice(none);
        jobs.insert(jobs.end(), own.begin(), own.end());
    }
    if (jobs.empty()) throw Error("nothing was judged: no problem here has solutions");
    return sitting.judge_each(jobs, [](const Course& course, const Entrant& entrant) {
        return submit(course.suite, course.corpus, entrant);
    });
}

}  // namespace

void add_regress(CLI::App& program, Options& options, Action& chosen) {
    CommandLine(program, options, "regress",
                "Cross-check a problem's variants, and see that each known-wrong solution is caught",
                "  judge regress\n"
                "  judge regress 1559 go-surrounded --junit results.xml")
        .arguments("PROBLEM", 0, -1, "Slugs or LeetCode numbers (default: every problem)")
        .generation()
        .skip_written()
        .judging()
        .report_files()
        .shard()
        .runs(chosen, [&options](Console& console) {
            options.report.command = Command::Regress;
            return regress_problems(options, console);
        });
}

}  // namespace gridjudge
