#include "commands/bench.h"

#include "base/error.h"
#include "cli/judging.h"

namespace gridjudge {

void add_bench(CLI::App& program, Options& options, Action& chosen) {
    const auto wanted = std::make_shared<BenchOptions>();
    CommandLine(program, options, "bench", "Time solutions on the worst inputs that the constraints allow",
                "  judge bench --problem 1559\n"
                "  judge bench mine.cpp other.cpp --growth --html times.html\n"
                "  judge bench mine.cpp --search 30 --out slowest.txt")
        .arguments("PATH", 0, -1, "Solution files or folders (default: the variants of --problem)")
        .flag("--growth", wanted->growth, "Time doubling sizes, and fit an exponent")
        .seconds("--search", wanted->search_seconds,
                 "Look this long for a slower input than the built-in ones")
        .output("--out", OutputKind::SlowInput, wanted->out,
                "Save the slowest input that --search finds here")
        .problem()
        .generation()
        .judging()
        .report_files()
        .runs(chosen, [&options, wanted](Console& console) {
            options.report.command = Command::Bench;
            if (!wanted->out.empty() && !wanted->search_seconds)
                throw Error("--out saves what --search finds, so it needs --search");
            JudgingCommand command(options, console);
            return command.judge_together(
                command.paths_or_variants(false),
                [&](const PreparedProblem& problem, const std::vector<Solution>& solutions) {
                    if (!wanted->out.empty() && solutions.size() > 1)
                        throw Error("--out holds one solution's slowest input; name one solution");
                    return bench(problem, solutions, command.services(), *wanted);
                });
        });
}

}  // namespace gridjudge
