#include "commands/stress.h"

#include <random>

#include "base/error.h"
#include "cli/judging.h"

namespace gridjudge {

void add_stress(CLI::App& program, Options& options, Action& chosen) {
    const auto budget = std::make_shared<StressBudget>();
    CommandLine(program, options, "stress", "Run fresh generated inputs until a difference shows",
                "  judge stress mine.cpp --size 8 --keep\n"
                "  judge stress --problem 1559 --seconds 60\n"
                "  judge stress mine.cpp --against brute.cpp --where 'nums.length <= 100'")
        .arguments("PATH", 0, -1, "Solution files or folders (default: the variants of --problem)")
        .seconds("--seconds", budget->seconds, "Stop after this long (default: 10, unless --cases is given)")
        .number("--cases", budget->cases, 1, INT64_MAX, "Stop after this many cases")
        .problem()
        .generation("a fresh one, which is printed")
        .judging()
        .report_files()
        .shard()
        .runs(chosen, [&options, budget](Console& console) {
            options.report.command = Command::Stress;
            if (!budget->seconds && !budget->cases) budget->seconds = 10;
            if (budget->cases && *budget->cases < options.shard.count)
                throw Error("--cases must be at least the number of shards");
            budget->shard = options.shard;
            budget->may_add_job = !options.jobs_given && options.jobs > 1;
            if (!options.seed_given) options.cases.seed = std::random_device()();
            JudgingCommand command(options, console);
            return command.judge_together(
                command.paths_or_variants(true),
                [&](const PreparedProblem& problem, const std::vector<Solution>& solutions) {
                    console.notice(fmt::format("{}: seed {}", problem.problem().slug, options.cases.seed));
                    return stress(problem, solutions, command.services(), *budget);
                });
        });
}

}  // namespace gridjudge
