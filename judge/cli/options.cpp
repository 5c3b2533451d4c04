#include "cli/options.h"

#include <CLI/CLI.hpp>
#include <charconv>
#include <cmath>
#include <ranges>

#include "base/error.h"
#include "base/text.h"

namespace gridjudge {
namespace {

std::map<std::string, double> parse_time_factors(const std::string& typed) {
    std::map<std::string, double> factors;
    for (const auto part : typed | std::views::split(',')) {
        const std::string_view text(part.begin(), part.end());
        const std::size_t equals = text.find('=');
        const std::string number(equals == std::string_view::npos ? "" : trim(text.substr(equals + 1)));
        double factor = 0;
        const char* end = number.data() + number.size();
        if (std::from_chars(number.data(), end, factor).ptr != end || !(factor >= 0.01 && factor <= 1000))
            throw Error(
                "--time-factor takes a language and a number from 0.01 to 1,000, as in python=20, not '{}'",
                text);
        factors[ascii_lower(trim(text.substr(0, equals)))] = factor;
    }
    return factors;
}

}  // namespace

fs::path shipped_folder() {
    return fs::read_symlink("/proc/self/exe").parent_path().parent_path() / "share" / "gridjudge";
}

CommandLine::CommandLine(CLI::App& program, Options& options, const std::string& name,
                         const std::string& summary, const std::string& examples)
    : app_(program.add_subcommand(name, summary)), options_(options) {
    app_->footer("Examples:\n" + examples);
}

std::uint64_t CommandLine::parse_number(const std::string& flag, const std::string& typed,
                                        std::uint64_t least, std::uint64_t most) {
    const std::string digits = replace_all(replace_all(typed, ",", ""), "_", "");
    const char* end = digits.data() + digits.size();
    std::uint64_t number = 0;
    std::from_chars_result read = std::from_chars(digits.data(), end, number);
    if (unsigned zeros = 0; read.ec == std::errc() && read.ptr != end && *read.ptr == 'e') {
        for (read = std::from_chars(read.ptr + 1, end, zeros);
             zeros > 0 && number > 0 && read.ec == std::errc(); --zeros) {
            if (__builtin_mul_overflow(number, 10U, &number)) read.ec = std::errc::result_out_of_range;
        }
    }
    if (read.ec != std::errc() || read.ptr != end || number < least || number > most) {
        throw Error("{} takes a whole number from {} to {}, not '{}'", flag, least, with_commas(most), typed);
    }
    return number;
}

CommandLine& CommandLine::text(const std::string& flag, const std::string& value_name,
                               const std::string& help, const std::function<void(const std::string&)>& take) {
    // These change what a case means, so a command that repeats a failure needs them too.
    const bool replayed = contains(
        " --against --problem --root --cxx --time-limit-ms --time-factor --memory-limit-mib --stack-mib ",
        " " + flag + " ");
    const auto use = [=, options = &options_](const std::string& value) {
        if (value.empty()) throw Error("{} needs a value", flag);
        take(value);
        if (replayed) options->failures.replay_flags += fmt::format(" {} {}", flag, shell_quote(value));
    };
    app_->add_option_function<std::string>(flag, use, help)->type_name(value_name);
    return *this;
}

CommandLine& CommandLine::texts(const std::string& flag, const std::string& value_name,
                                const std::string& help,
                                const std::function<void(const std::vector<std::string>&)>& take) {
    const auto use = [take](const CLI::results_t& values) {
        take(values);
        return true;
    };
    app_->add_option(flag, use, help)
        ->type_name(value_name)
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    return *this;
}

CommandLine& CommandLine::path(const std::string& flag, const std::string& value_name, fs::path& target,
                               const std::string& help) {
    return text(flag, value_name, help, [&target](const std::string& value) { target = value; });
}

CommandLine& CommandLine::output(const std::string& flag, OutputKind kind, fs::path& target,
                                 const std::string& help) {
    return text(
        flag, kind == OutputKind::Html || kind == OutputKind::GeneratedCases ? "PATH" : "FILE", help,
        [&target, flag, kind, outputs = &options_.outputs](const std::string& value) {
            target = value;
            if (value != "-" || kind != OutputKind::GeneratedCases)
                outputs->push_back({flag, kind == OutputKind::Html ? html_file(target) : target, kind});
        });
}

CommandLine& CommandLine::seconds(const std::string& flag, std::optional<double>& target,
                                  const std::string& help) {
    return text(flag, "SECONDS", help, [&target, flag](const std::string& typed) {
        char* end = nullptr;
        target = std::strtod(typed.c_str(), &end);
        if (*end != '\0' || !std::isfinite(*target) || *target <= 0)
            throw Error("{} takes a number of seconds above 0, not '{}'", flag, typed);
    });
}

CommandLine& CommandLine::flag(const std::string& name, bool& target, const std::string& help) {
    app_->add_flag(name, target, help);
    return *this;
}

CommandLine& CommandLine::arguments(const std::string& name, int least, int most, const std::string& help) {
    const auto take = [paths = &options_.paths, name, most](const CLI::results_t& typed) {
        if (most >= 0 && std::ssize(typed) > most)
            throw Error("expected one {}, but '{}' follows it", name, typed.back());
        *paths = typed;
        return true;
    };
    app_->add_option(name, take, help)->expected(1, most)->allow_extra_args(most < 0)->required(least > 0);
    return *this;
}

void CommandLine::runs(Action& chosen, Action action) {
    app_->callback([&chosen, action = std::move(action)] { chosen = action; });
}

CommandLine& CommandLine::json() {
    return flag("--json", options_.report.json, "Print JSON Lines, and nothing else, on stdout");
}

CommandLine& CommandLine::root() {
    return path("--root", "DIR", options_.root,
                "The folder with your own cases/, solutions/ and generators/ (default: the nearest one "
                "upwards with a problem, else the current one)");
}

CommandLine& CommandLine::compiler() {
    return text("--cxx", "COMPILER", "The C++ compiler (default: clang 19 or newer, else the most capable)",
                [options = &options_](const std::string& name) { options->compiler = name; });
}

CommandLine& CommandLine::problem() {
    return text("--problem", "PROBLEM",
                "The problem's slug or LeetCode number (default: by the method and the path)",
                [options = &options_](const std::string& name) { options->intake.problem = name; });
}

CommandLine& CommandLine::where() {
    return texts("--where", "CONSTRAINT", "Add a constraint, such as 'nums.length <= 100'; may be repeated",
                 [options = &options_](const std::vector<std::string>& rules) {
                     options->changes.where = rules;
                     for (const std::string& rule : rules)
                         options->failures.replay_flags += " --where " + shell_quote(rule);
                 });
}

CommandLine& CommandLine::reference() {
    return path("--against", "FILE", options_.changes.against,
                "Use this solution as the reference; it may be slow, and the problem unknown to the judge")
        .where()
        .compiler()
        .root();
}

CommandLine& CommandLine::seed(const std::string& otherwise) {
    return text("--seed", "N", fmt::format("The seed of generated inputs (default: {})", otherwise),
                [options = &options_](const std::string& typed) {
                    options->cases.seed = parse_number("--seed", typed, 0, UINT64_MAX);
                    options->seed_given = true;
                });
}

CommandLine& CommandLine::jobs() {
    return text("-j,--jobs", "N", "How much to do at once (default: every core)",
                [options = &options_](const std::string& typed) {
                    options->jobs = static_cast<unsigned>(parse_number("-j,--jobs", typed, 1, 256));
                    options->jobs_given = true;
                });
}

CommandLine& CommandLine::generation(const std::string& seed_otherwise) {
    Options* options = &options_;
    seed(seed_otherwise)
        .text("--gen", "GENERATOR", "Use this generator alone (see `judge list PROBLEM`)",
              [options](const std::string& name) { options->cases.generator = name; });
    return text(
        "--size", "N|max",
        "Bound an input's longest dimension and its number of calls; max is what the constraints allow",
        [options](const std::string& typed) {
            options->cases.size =
                typed == "max" ? INT32_MAX : static_cast<int>(parse_number("--size", typed, 1, INT32_MAX));
        });
}

CommandLine& CommandLine::judging() {
    reference().flag("--keep", options_.failures.keep,
                     "Append the counterexample to the problem's regressions.txt");
    number("--time-limit-ms", options_.changes.time_limit_ms, 1, 3'600'000,
           "The time limit of one case in C++ (default: the problem's)");
    text("--time-factor", "LANG=N,...",
         "How many times that limit other languages get (default: python=10,java=2)",
         [options = &options_](const std::string& typed) {
             options->time_factors = parse_time_factors(typed);
         });
    number("--memory-limit-mib", options_.changes.memory_limit_mib, 1, 1 << 20,
           "The memory limit of one case, stack included (default: the problem's)");
    number("--stack-mib", options_.changes.stack_mib, 1, 1 << 16,
           "The stack limit (default: the memory limit, or 128 in Java)");
    app_->add_flag_callback(
        "--untrusted",
        [options = &options_] {
            options->intake.untrusted = true;
            options->failures.replay_flags += " --untrusted";
        },
        "For other people's code: confine the compiler too, or refuse to run");
    path(
        "--own-folder", "DIR", options_.intake.own_folder,
        "With --untrusted, let a file that you name singly, and that lies in DIR, include others from there");
    app_->get_option("--own-folder")->needs("--untrusted");
    jobs().flag("--strict", options_.report.strict,
                "Exit with 1 if a pass is unverified or a file is skipped");
    return json().output("--repro", OutputKind::Repro, options_.report.repro,
                         "Write the first failure as a standalone program in the solution's language");
}

CommandLine& CommandLine::report_files() {
    return output("--html", OutputKind::Html, options_.report.html,
                  "Write a self-contained HTML report; given a folder, as DIR/, an index and a page for each "
                  "solution")
        .output("--junit", OutputKind::Junit, options_.report.junit, "Write a JUnit XML report")
        .output("--csv", OutputKind::Csv, options_.report.csv,
                "Write a row for each file, for a spreadsheet");
}

CommandLine& CommandLine::watch() {
    return flag("--watch", options_.watch, "Judge again whenever a file is saved");
}

CommandLine& CommandLine::skip_written() {
    return flag("--skip-written", options_.cases.skip_written,
                "Leave out the written cases, to test the generators");
}

CommandLine& CommandLine::shard() {
    return text("--shard", "I/N", "Do the I-th of N parts of the work, counted from 1",
                [options = &options_](const std::string& typed) {
                    const std::size_t slash = typed.find('/');
                    if (slash == std::string::npos)
                        throw Error("--shard takes I/N, such as 2/8, not '{}'", typed);
                    options->shard.count =
                        parse_number("the N of --shard", typed.substr(slash + 1), 1, 1'000'000);
                    options->shard.index =
                        parse_number("the I of --shard", typed.substr(0, slash), 1, options->shard.count) - 1;
                });
}

}  // namespace gridjudge
