#include "base/error.h"
#include "cli/judging.h"
#include "commands/submit.h"

namespace gridjudge {
namespace {

int regress_problems(const Options& options, Console& console) {
    JudgingCommand command(options, console);
    const Catalogue& catalogue = command.catalogue();
    std::vector<SolutionPath> paths;
    for (const std::string& name : options.paths.empty() ? catalogue.slugs() : options.paths) {
        const std::vector<SolutionPath> own = variant_paths(catalogue, name);
        const std::string none =
            fmt::format("{} has no solutions yet; add one with `judge submit FILE --save solution`", name);
        if (own.empty() && !options.paths.empty()) throw Error(none);
        if (own.empty()) console.notice(none);
        paths.insert(paths.end(), own.begin(), own.end());
    }
    if (paths.empty()) throw Error("nothing was judged: no problem here has solutions");
    return command.judge_each(paths, [&](const PreparedProblem& problem, const Solution& solution) {
        return submit(problem, solution, command.services());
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
