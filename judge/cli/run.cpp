#include "base/error.h"
#include "check/examples.h"
#include "cli/judging.h"
#include "cli/watch.h"

namespace gridjudge {

void add_run(CLI::App& program, Options& options, Action& chosen) {
    const auto input = std::make_shared<fs::path>();
    CommandLine(program, options, "run", "Run a solution on the examples, or on your own cases",
                "  judge run mine.cpp\n"
                "  judge run mine.cpp --input cases.txt --watch\n"
                "  echo '[\"aa\",\"aa\"]' | judge run mine.cpp --input -")
        .arguments("FILE", 1, 1, "The file that you would paste into LeetCode; FILE#2 is its second solution")
        .path("--input", "F", *input, "Cases to run instead of the examples; - is standard input")
        .problem()
        .judging()
        .watch()
        .runs(chosen, [&options, input](Console& console) {
            options.report.command = Command::Run;
            options.settings.allow_unknown = !input->empty();
            if (fs::is_directory(options.paths[0]))
                throw Error("{} is a folder; `judge submit` judges folders", options.paths[0]);
            return repeat_on_change(options, *input, console, [&] {
                Sitting sitting(options, console);
                Lazy<std::shared_ptr<const Batch>> cases;
                return sitting.judge_each(
                    jobs_for_paths(options.paths), [&](const Course& course, const Entrant& entrant) {
                        return run_examples(course.suite, entrant, [&] {
                            return cases.get([&] { return load_examples(course.suite, *input); });
                        });
                    });
            });
        });
}

}  // namespace gridjudge
