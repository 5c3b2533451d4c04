#include "inputs/support.h"

#include "base/error.h"
#include "language/cpp/crash_report.h"

namespace gridjudge {
namespace {

constexpr Limits support_limits{.time_ms = 10'000, .memory_mib = 2048, .stack_mib = 1024};

}  // namespace

Program program_of(const Compiled& compiled, const Compiler& compiler, const Problem& problem, Build build) {
    return {.path = compiled.program(),
            .environment = build == Build::Checked ? checked_environment() : std::vector<std::string>{},
            .readable = compiler.library_folders(),
            .instrumented = build == Build::Checked,
            .keeps_inputs = problem.input.has_nodes() || problem.output.has_nodes(),
            .hold = compiled.entry};
}

SupportProgram::SupportProgram(const Workspace& workspace, Compiler& compiler, const Problem& problem,
                               Role role, const fs::path& relative)
    : workspace_(workspace),
      compiler_(compiler),
      problem_(problem),
      role_(role),
      path_(relative.empty() ? relative : workspace.find(relative)) {}

const Unit& SupportProgram::unit() const {
    return unit_.get([&] {
        return read_support_unit(display_path(path_),
                                 {workspace_.root() / "generators", workspace_.shipped() / "generators"});
    });
}

std::string SupportProgram::key() const {
    return *this ? compiler_.key(role_, Build::Fast, problem_, unit()) : "";
}

Frames SupportProgram::ask(const Frames& questions, std::string_view doing) const {
    const Program& program = program_.get([&] {
        const Compiled compiled = compiler_.compile(role_, Build::Fast, problem_, unit());
        if (!compiled) throw JudgeError("{} does not compile:\n{}", name(), compiled.error);
        return program_of(compiled, compiler_, problem_, Build::Fast);
    });
    std::unique_ptr<Runner> runner;
    if (const std::scoped_lock lock(mutex_); !idle_.empty()) {
        runner = std::move(idle_.back());
        idle_.pop_back();
    }
    if (!runner) runner = std::make_unique<Runner>(program, support_limits);
    Outcome outcome = runner->run_all(questions);
    if (outcome.fault) throw JudgeError("{} failed {}: {}", name(), doing, outcome.fault->message);
    // Shared memory that a large answer touched would stay ours for as long as the process lived.
    if (outcome.outputs.bytes().size() > 2 * mib) runner->restart();
    const std::scoped_lock lock(mutex_);
    idle_.push_back(std::move(runner));
    return std::move(outcome.outputs);
}

std::vector<bool> SupportProgram::decide(const Frames& questions) const {
    std::vector<bool> decisions(questions.size(), true);
    if (!*this || questions.empty()) return decisions;
    const Frames answers = ask(questions, "on an input");
    for (std::size_t i = 0; i < answers.size(); ++i) decisions[i] = answers[i] == "\1";
    return decisions;
}

}  // namespace gridjudge
