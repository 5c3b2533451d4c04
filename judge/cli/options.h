// The flags that commands share. A command declares the ones that mean something to it; any other is an
// error.
#pragma once

#include "check/settings.h"
#include "cli/outputs.h"
#include "report/report.h"

namespace CLI {
class App;
}

namespace gridjudge {

// What a command line said.
struct Options {
    fs::path root;
    fs::path shipped;
    std::string compiler;
    std::map<std::string, double> time_factors;  // by a tag of the language
    unsigned jobs = 1;
    Shard shard;
    IntakeSettings intake;
    ProblemSettings changes;
    CaseSettings cases;
    FailureSettings failures;
    ReportOptions report;
    std::vector<std::string> paths;
    std::vector<Output> outputs;
    bool watch = false;
    bool seed_given = false;
    bool jobs_given = false;
};

// The command that the parser chose, ready to run; it returns the exit status.
using Action = std::function<int(Console&)>;

// A subcommand under construction.
class CommandLine {
public:
    CommandLine(CLI::App& program, Options& options, const std::string& name, const std::string& summary,
                const std::string& examples);

    // Positional arguments go to Options::paths; a `most` of -1 is no limit.
    CommandLine& arguments(const std::string& name, int least, int most, const std::string& help);
    CommandLine& flag(const std::string& name, bool& target, const std::string& help);

    CommandLine& json();
    CommandLine& root();
    CommandLine& compiler();
    CommandLine& seed(const std::string& otherwise = "1");
    CommandLine& jobs();
    CommandLine& where();
    CommandLine& reference();                                          // --against, --where and the above
    CommandLine& generation(const std::string& seed_otherwise = "1");  // --seed, --gen, --size
    CommandLine& judging();  // all that a command which judges solutions takes
    CommandLine& problem();
    CommandLine& report_files();
    CommandLine& watch();
    CommandLine& shard();
    CommandLine& skip_written();

    // Whole numbers may be written 1000000, 1,000,000 or 1e6.
    template <class Target>
    CommandLine& number(const std::string& flag, Target& target, std::uint64_t least, std::uint64_t most,
                        const std::string& help) {
        return text(flag, "N", help, [&target, flag, least, most](const std::string& typed) {
            target = parse_number(flag, typed, least, most);
        });
    }
    CommandLine& seconds(const std::string& flag, std::optional<double>& target, const std::string& help);
    CommandLine& path(const std::string& flag, const std::string& value_name, fs::path& target,
                      const std::string& help);
    // A file to write, which is checked before the command runs.
    CommandLine& output(const std::string& flag, OutputKind kind, fs::path& target, const std::string& help);
    CommandLine& text(const std::string& flag, const std::string& value_name, const std::string& help,
                      const std::function<void(const std::string&)>& take);
    // A flag that may be repeated.
    CommandLine& texts(const std::string& flag, const std::string& value_name, const std::string& help,
                       const std::function<void(const std::vector<std::string>&)>& take);

    void runs(Action& chosen, Action action);

private:
    static std::uint64_t parse_number(const std::string& flag, const std::string& typed, std::uint64_t least,
                                      std::uint64_t most);

    CLI::App* app_;
    Options& options_;
};

// Where the runtime and the shipped problems are: ../share/gridjudge from the executable.
fs::path shipped_folder();

// Each adds one subcommand, which sets `chosen` if it is the one on the command line.
void add_start(CLI::App& program, Options& options, Action& chosen);
void add_run(CLI::App& program, Options& options, Action& chosen);
void add_submit(CLI::App& program, Options& options, Action& chosen);
void add_regress(CLI::App& program, Options& options, Action& chosen);
void add_stress(CLI::App& program, Options& options, Action& chosen);
void add_gen(CLI::App& program, Options& options, Action& chosen);
void add_bench(CLI::App& program, Options& options, Action& chosen);
void add_audit(CLI::App& program, Options& options, Action& chosen);
void add_import(CLI::App& program, Options& options, Action& chosen);
void add_new(CLI::App& program, Options& options, Action& chosen);
void add_list(CLI::App& program, Options& options, Action& chosen);
void add_doctor(CLI::App& program, Options& options, Action& chosen);

}  // namespace gridjudge
