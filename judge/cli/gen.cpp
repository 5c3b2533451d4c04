#include "commands/gen.h"
#include "base/error.h"
#include "base/text.h"
#include "cli/environment.h"
#include "problem/case_file.h"
#include "value/literal.h"

namespace gridjudge {
namespace {

constexpr std::string_view oj_prefix = "random-";

struct GenOptions {
    std::uint64_t count = 100;
    fs::path out;
    std::string format;
};

void write_one_stream(const PreparedProblem& prepared, const GenOptions& gen, Console& console) {
    std::optional<AtomicFile> file;
    if (!gen.out.empty() && gen.out != "-") file.emplace(gen.out);
    std::string pending;
    const auto flush = [&] {
        file ? file->write(std::exchange(pending, "")) : console.print(std::exchange(pending, ""));
    };
    make_tests(prepared, gen.count, console,
               [&](const Value& input, const Value* output, const std::string& origin) {
                   pending += (gen.format == "jsonl" ? format_json_line : format_labelled)(
                       prepared.problem(), input, output, origin);
                   if (pending.size() > 64 << 10) flush();
               });
    flush();
    if (file) file->replace();
}

// The highest N among the folder's random-N files; 0 if it has none.
std::uint64_t last_case_number(const fs::path& folder) {
    std::uint64_t last = 0;
    std::error_code absent;
    for (const fs::directory_entry& file : fs::directory_iterator(folder, absent)) {
        const std::string name = file.path().filename();
        if (name.starts_with(oj_prefix))
            last = std::max<std::uint64_t>(last, std::strtoul(name.c_str() + oj_prefix.size(), nullptr, 10));
    }
    return last;
}

// The layout of online-judge-tools. A new folder appears whole or not at all; in one that has cases, the new
// ones are numbered after them.
void write_oj_folder(const PreparedProblem& prepared, const GenOptions& gen, Console& console) {
    fs::path folder = fs::weakly_canonical(fs::absolute(gen.out));
    if (!folder.has_filename()) folder = folder.parent_path();
    const bool exists = fs::exists(folder);
    if (exists && !fs::is_directory(folder)) throw Error("{} is not a folder", gen.out.string());
    const TemporaryFolder building(exists ? folder : folder.parent_path());
    const Problem& problem = prepared.problem();
    const Descriptor lock = exists ? lock_exclusively(folder) : Descriptor();
    const std::uint64_t earlier = last_case_number(folder);
    const std::size_t digits = std::max<std::size_t>(3, std::to_string(earlier + gen.count).size());
    const auto name_of = [&](std::uint64_t number) {
        return fmt::format("{}{:0{}}", oj_prefix, number, digits);
    };
    std::uint64_t number = earlier;
    make_tests(
        prepared, gen.count, console, [&](const Value& input, const Value* output, const std::string&) {
            const std::string name = name_of(++number);
            create_file(building.path() / (name + ".in"), format_bare(problem, input));
            if (output != nullptr)
                create_file(building.path() / (name + ".out"), format_answer(problem.output, *output) + "\n");
        });
    if (!exists) return fs::rename(building.path(), folder);
    for (const fs::directory_entry& file : fs::directory_iterator(building.path()))
        fs::rename(file.path(), folder / file.path().filename());
    if (earlier > 0) {
        console.notice(fmt::format("{} had cases already, which are kept; the new ones start at {}",
                                   gen.out.string(), name_of(earlier + 1)));
    }
}

int generate_tests(const Options& options, GenOptions gen, Console& console) {
    if (gen.format.empty())
        gen.format = options.report.json || gen.out.extension() == ".jsonl" ? "jsonl" : "text";
    if (gen.format != "text" && gen.format != "jsonl" && gen.format != "oj")
        throw Error("--format is text, jsonl or oj, not '{}'", gen.format);
    if (options.report.json && gen.format != "jsonl")
        throw Error("--json means --format jsonl here, so it cannot go with --format {}", gen.format);
    if (gen.format == "oj" && gen.out.empty()) throw Error("--format oj writes a folder; name it with --out");

    Environment environment(options, console);
    Intake intake = environment.open_intake(options, console);
    const std::shared_ptr<const PreparedProblem> held = intake.prepare(options.paths[0]);
    const PreparedProblem& prepared = *held;
    prepared.corpus().require_sound_oracle();
    for (const std::string& remark : prepared.remarks()) console.notice(remark);
    if (!prepared.oracle().has_answers())
        console.notice("this problem has no reference yet, so the cases have no outputs");
    gen.format == "oj" ? write_oj_folder(prepared, gen, console) : write_one_stream(prepared, gen, console);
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
        .output("--out", OutputKind::GeneratedCases, gen->out,
                "The file to write, or the folder for oj (default: stdout)")
        .text("--format", "text|jsonl|oj", "Labelled text, JSON Lines, or .in and .out files",
              [gen](const std::string& name) { gen->format = name; })
        .generation()
        .reference()
        .number("-j,--jobs", options.jobs, 1, 256,
                "Accepted for scripts; the cases are the same at any value")
        .json()
        .runs(chosen, [&options, gen](Console& console) { return generate_tests(options, *gen, console); });
}

}  // namespace gridjudge
