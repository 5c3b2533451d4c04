#include "base/error.h"
#include "base/text.h"
#include "check/make_tests.h"
#include "check/roster.h"
#include "cli/options.h"
#include "problem/case_file.h"
#include "value/literal.h"

namespace gridjudge {
namespace {

struct GenOptions {
    std::uint64_t count = 100;
    fs::path out;
    std::string format;
};

void write_one_stream(const Suite& suite, const GenOptions& gen, Console& console) {
    std::optional<AtomicFile> file;
    if (!gen.out.empty() && gen.out != "-") file.emplace(gen.out);
    std::string pending;
    const auto flush = [&] {
        file ? file->write(std::exchange(pending, "")) : console.print(std::exchange(pending, ""));
    };
    make_tests(suite, gen.count, [&](const Value& input, const Value* output, const std::string& origin) {
        pending += (gen.format == "jsonl" ? format_json_line : format_labelled)(suite.problem(), input,
                                                                                output, origin);
        if (pending.size() > 64 << 10) flush();
    });
    flush();
    if (file) file->replace();
}

// The layout of online-judge-tools. The folder appears whole or not at all.
void write_oj_folder(const Suite& suite, const GenOptions& gen) {
    const fs::path folder = fs::weakly_canonical(fs::absolute(gen.out) / "").parent_path();
    if (fs::exists(folder) && !fs::is_directory(folder)) throw Error("{} is not a folder", gen.out.string());
    const TemporaryFolder building(folder.parent_path());
    const Problem& problem = suite.problem();
    const std::size_t digits = std::max<std::size_t>(3, std::to_string(gen.count).size());
    std::uint64_t number = 0;
    make_tests(suite, gen.count, [&](const Value& input, const Value* output, const std::string&) {
        const std::string name = fmt::format("random-{:0{}}", ++number, digits);
        create_file(building.path() / (name + ".in"), format_bare(problem, input));
        if (output != nullptr)
            create_file(building.path() / (name + ".out"), format_literal(problem.output, *output) + "\n");
    });
    if (!fs::exists(folder)) return fs::rename(building.path(), folder);
    for (const fs::directory_entry& file : fs::directory_iterator(building.path()))
        fs::rename(file.path(), folder / file.path().filename());
}

int generate_tests(const Options& options, GenOptions gen, Console& console) {
    if (gen.format.empty())
        gen.format = options.report.json || gen.out.extension() == ".jsonl" ? "jsonl" : "text";
    if (gen.format != "text" && gen.format != "jsonl" && gen.format != "oj")
        throw Error("--format is text, jsonl or oj, not '{}'", gen.format);
    if (options.report.json && gen.format != "jsonl")
        throw Error("--json means --format jsonl here, so it cannot go with --format {}", gen.format);
    if (gen.format == "oj" && gen.out.empty()) throw Error("--format oj writes a folder; name it with --out");

    Judge judge(options.settings, console);
    Roster roster(judge);
    const Course& course = roster.course(*judge.workspace.problem(options.paths[0]));
    course.corpus.require_sound_reference();
    for (const std::string& remark : course.suite.remarks()) console.notice(remark);
    if (course.suite.reference() == nullptr)
        console.notice("this problem has no reference yet, so the cases have no outputs");
    gen.format == "oj" ? write_oj_folder(course.suite, gen) : write_one_stream(course.suite, gen, console);
    console.status("");
    if (!gen.out.empty() && gen.out != "-")
        console.notice(fmt::format("wrote {} to {}", counted(gen.count, "case"), gen.out.string()));
    return 0;
}

}  // namespace

void add_gen(CLI::App& program, Options& options, Action& chosen) {
    const auto gen = std::make_shared<GenOptions>();
    CommandLine(program, options, "gen", "Write stress tests with their expected outputs",
                "  judge gen 1559 --count 20\n"
                "  judge gen 1559 --size max --count 50 --format oj --out test")
        .arguments("PROBLEM", 1, 1, "A slug or LeetCode number")
        .number("--count", gen->count, 1, 100'000'000, "How many cases (default: 100)")
        .path("--out", "F", gen->out, "The file to write, or the folder for oj (default: stdout)")
        .text("--format", "text|jsonl|oj", "Labelled text, JSON Lines, or .in and .out files",
              [gen](const std::string& name) { gen->format = name; })
        .generation()
        .reference()
        .number("-j,--jobs", options.settings.jobs, 1, 256,
                "Accepted for scripts; the cases are the same at any value")
        .json()
        .runs(chosen, [&options, gen](Console& console) { return generate_tests(options, *gen, console); });
}

}  // namespace gridjudge
