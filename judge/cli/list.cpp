#include "cli/environment.h"

namespace gridjudge {
namespace {

ProblemListing list_problem(const Catalogue& catalogue, Intake& intake, const std::string& name) {
    ProblemListing listing{catalogue.by_name(name)};
    for (const SolutionPath& path : variant_paths(catalogue, name))
        (path.expected ? listing.known_wrong : listing.variants).push_back(path.variant);
    const PreparedProblem& prepared = intake.prepare(name);
    for (const Generator& generator : prepared.generated().generators())
        listing.generators.push_back(generator.name);
    const Stage& written = prepared.corpus().stage(StageName::Written);
    for (std::size_t i = 0; i < written.batch_count(); ++i) listing.written_cases += written.batch(i)->size();
    return listing;
}

int list_problems(const Options& options, Console& console) {
    Environment environment(options, console);
    Intake intake = environment.open_intake(options, console);
    const std::vector<std::string> names =
        options.paths.empty() ? environment.catalogue.slugs() : options.paths;
    std::vector<ProblemListing> listings(names.size());
    parallel_for(names.size(), options.jobs, [&](std::size_t i) {
        console.status("reading " + names[i]);
        listings[i] = list_problem(environment.catalogue, intake, names[i]);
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
