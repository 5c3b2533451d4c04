#include "check/submit.h"

#include "base/error.h"
#include "cli/judging.h"
#include "cli/watch.h"

namespace gridjudge {
namespace {

// Where --save NAME files a solution. Throws Error if that is taken, so that nobody waits for the verdict
// first.
fs::path variant_path(const Suite& suite, std::string name) {
    if (name.ends_with(".cpp")) name.resize(name.size() - 4);
    const std::string_view stem = std::string_view(name).substr(name.starts_with("brute_force/") ? 12 : 0);
    if (stem.empty() || stem.starts_with('.') || stem.find('/') != std::string_view::npos ||
        stem == "starter") {
        throw Error("--save takes a plain name such as union_find, not '{}'", name);
    }
    if (!suite.has_folder())
        throw Error("--save needs a problem folder to save into; make one with `judge new NAME --from FILE`");
    const Workspace& workspace = suite.judge().workspace;
    const fs::path relative = fs::path("solutions") / suite.problem().slug / (name + ".cpp");
    if (const fs::path taken = workspace.find(relative); !taken.empty()) {
        throw Error("{} already exists, and the judge never overwrites it; choose another name",
                    display_path(taken));
    }
    return workspace.root() / relative;
}

// The file as its author wrote it, where that still stands alone in another folder; otherwise the part that
// was judged.
std::string text_to_save(const Unit& unit, const Problem& problem) {
    const SourceText& file = unit.files.at(0);
    const bool alone = unit.files.size() == 1 && !file.name.ends_with(".md") &&
                       SourceFile("saved.cpp", file.text).solutions(problem.harness).size() == 1;
    return alone ? file.text : standalone_text(unit);
}

Result submit_and_save(const Course& course, const Entrant& entrant, const std::string& name) {
    const fs::path path = variant_path(course.suite, name);
    Result result = submit(course.suite, course.corpus, entrant);
    if (!result.ok()) {
        result.remarks.emplace_back("not saved, since it was not accepted");
        return result;
    }
    create_file(path, text_to_save(*entrant.unit, course.suite.problem()));
    result.saved_as = display_path(path);
    return result;
}

int submit_paths(const Options& options, const std::string& save, Console& console) {
    Sitting sitting(options, console);
    const std::vector<Job> jobs = jobs_for_paths(options.paths);
    if (!save.empty() && (jobs.size() > 1 || sitting.roster().enter(jobs[0], false).entrants.size() > 1)) {
        throw Error("--save files one solution; name one file, or FILE#N for one of several in it");
    }
    return sitting.judge_each(jobs, [&](const Course& course, const Entrant& entrant) {
        return save.empty() ? submit(course.suite, course.corpus, entrant)
                            : submit_and_save(course, entrant, save);
    });
}

}  // namespace

void add_submit(CLI::App& program, Options& options, Action& chosen) {
    const auto save = std::make_shared<std::string>();
    CommandLine(program, options, "submit",
                "Judge solutions on written cases, every small input, and generated and worst cases",
                "  judge submit mine.cpp\n"
                "  judge submit mine.cpp --save my_bfs\n"
                "  judge submit hand-ins/ --html marks.html")
        .arguments("PATH", 1, -1, "Solution files or folders of them; FILE#2 is a file's second solution")
        .text("--save", "NAME", "If it is accepted, file it as this variant of its problem",
              [save](const std::string& name) { *save = name; })
        .problem()
        .generation()
        .skip_written()
        .judging()
        .report_files()
        .watch()
        .shard()
        .runs(chosen, [&options, save](Console& console) {
            options.report.command = Command::Submit;
            if (options.watch && !save->empty())
                throw Error("--save files a solution once, so it cannot go with --watch");
            return repeat_on_change(options, "", console,
                                    [&] { return submit_paths(options, *save, console); });
        });
}

}  // namespace gridjudge
