#include "language/support_program.h"

#include "base/error.h"

namespace gridjudge {
namespace {

constexpr Limits support_limits{.time_ms = 10'000, .memory_mib = 2048, .stack_mib = 1024};

}  // namespace

Frames SupportProgram::ask(const Frames& questions, std::string_view doing) const {
    const Built& built = built_.get([&] { return code()->build(problem_, nullptr, {}); });
    if (!built.build) throw JudgeError("{} does not compile:\n{}", name(), built.error);
    std::unique_ptr<Executor> executor;
    if (const std::scoped_lock lock(mutex_); !idle_.empty()) {
        executor = std::move(idle_.back());
        idle_.pop_back();
    }
    if (!executor) executor = built.build->start(support_limits, {});
    Outcome outcome = executor->run_all(questions);
    if (outcome.fault) throw JudgeError("{} failed {}: {}", name(), doing, outcome.fault->message);
    // Shared memory that a large answer touched would stay ours for as long as the process lived.
    if (outcome.outputs.bytes().size() > 2 * mib) executor->restart();
    const std::scoped_lock lock(mutex_);
    idle_.push_back(std::move(executor));
    return std::move(outcome.outputs);
}

std::vector<bool> SupportProgram::decide(const Frames& questions) const {
    std::vector<bool> decisions(questions.size(), true);
    if (questions.empty()) return decisions;
    const Frames answers = ask(questions, "on an input");
    for (std::size_t i = 0; i < answers.size(); ++i) decisions[i] = answers[i] == "\1";
    return decisions;
}

}  // namespace gridjudge
