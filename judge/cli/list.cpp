#include "base/error.h"
#include "check/roster.h"
#include "cli/options.h"

namespace gridjudge {
namespace {

ProblemListing list_problem(Judge& judge, Roster& roster, const std::string& name) {
    ProblemListing listing{judge.workspace.problem(name)};
    for (const Job& job : jobs_for_problem(judge.workspace, name))
        (job.expected ? listing.known_wrong : listing.variants).push_back(job.variant);
    const Course& course = roster.course(*listing.problem);
    for (const Generator& generator : course.suite.generators()) listing.generators.push_back(generator.name);
    const Stage& written = course.corpus.stage(StageName::Written);
    for (std::size_t i = 0; i < written.batch_count(); ++i) listing.written_cases += written.batch(i)->size();
    return listing;
}

int list_problems(const Options& options, Console& console) {
    Judge judge(options.settings, console);
    Roster roster(judge);
    const std::vector<std::string> names = options.paths.empty() ? judge.workspace.slugs() : options.paths;
    std::vector<ProblemListing> listings(names.size());
    parallel_for(names.size(), options.settings.jobs, [&](std::size_t i) {
        console.status("reading " + names[i]);
        listings[i] = list_problem(judge, roster, names[i]);
    });
    console.status("");
    report_problems(console, options.report.json, listings);
    return 0;
}

}  // namespace

void add_list(CLI::App& program, Options& options, Action& chosen) {
    CommandLine(program, options, "list", "Show the problems, with their variants and generators",
                "  judge list\n  judge list 1559 --json")
        .arguments("PROBLEM", 0, -1, "Slugs or LeetCode numbers (default: every problem)")
        .compiler()
        .root()
        .json()
        .runs(chosen, [&options](Console& console) { return list_problems(options, console); });
}

}  // namespace gridjudge
