#include "check/audit/screening.h"

#include <algorithm>

#include "check/diagnose/evidence.h"
#include "check/execute/answer_run.h"
#include "check/execute/inspection_run.h"

namespace gridjudge {
namespace {

constexpr std::array screened_stages{StageName::Written, StageName::Exhaustive, StageName::Random};

// A call is waited for this many times as long as the parent's slowest in the same stage.
constexpr double wait_factor = 10;
constexpr double shortest_wait_ms = 10;
// Well within what `submit` gives a stage before it cuts it short.
constexpr double screened_stage_seconds = 1;

bool is_timeout(const FailedCase& failed) {
    return failed.verdict() == Verdict::TLE;
}

// A stand-in has larger stack frames, but no small input fills the memory unless the code never ends.
bool may_be_for_lack_of_room(const FailedCase& failed) {
    return failed.fault && (failed.fault->stack_overflow || failed.verdict() == Verdict::MLE) &&
           failed.input().size() >= small_input_bytes;
}

Kill kill_of(const FailedCase& failed, bool by_written) {
    return {failed.verdict(), by_written, wire::Bytes(failed.input())};
}

}  // namespace

struct Screening::Look {
    std::optional<FailedCase> failed;
    double slowest_ms = 0;
};

Screening::Screening(const Specification& specification, Stages stages, const Code& parent)
    : specification_(specification), stages_(std::move(stages)) {
    const SolutionBuilds builds(specification.problem, parent, specification.limits, Pace::MustFinish,
                                SolutionBuilds::Start::None);
    const Executable judged = builds.judged();
    for (const StageName name : screened_stages) {
        const double wanted = std::max(shortest_wait_ms, wait_factor * look_at(name, judged).slowest_ms);
        patience_ms_[name] = std::min(wanted, judged.limits.time_ms);
    }
}

Screening::Look Screening::look_at(StageName name, const Executable& executable) const {
    const Stage& stage = stages_(name);
    AnswerRun run(specification_, executable);
    const auto in_time = [&] {
        return name == StageName::Written || run.consumption().busy_seconds < screened_stage_seconds;
    };
    Look look;
    for (std::size_t i = 0; i < stage.batch_count() && !look.failed && in_time(); ++i)
        look.failed = run.run(stage.batch(i), run.cases(), in_time);
    for (const TimedCall& call : run.slowest())
        look.slowest_ms = std::max(look.slowest_ms, static_cast<double>(call.ns) * 1e-6);
    return look;
}

std::optional<Kill> Screening::inspect_written(const SolutionBuilds& builds) const {
    const Stage& written = stages_(StageName::Written);
    for (const Executable& executable : builds.inspected()) {
        if (!executable.build) continue;
        InspectionRun run(specification_, executable);
        for (std::size_t i = 0; i < written.batch_count(); ++i) {
            const auto failed = run.run(written.sample(i), 0, [&] { return run.abandoned() == 0; });
            if (failed) return kill_of(*failed, true);
        }
    }
    return std::nullopt;
}

std::optional<Kill> Screening::kill(const Code& mutant) const {
    const SolutionBuilds builds(specification_.problem, mutant, specification_.limits, Pace::MustFinish,
                                SolutionBuilds::Start::None);
    Executable judged = builds.judged();
    if (!judged.build) return std::nullopt;
    judged.limits.rerun_timeouts = false;
    std::optional<FailedCase> slow;  // on a written case
    for (const StageName name : screened_stages) {
        judged.limits.time_ms = patience_ms_.at(name);
        const bool written = name == StageName::Written;
        const std::optional<FailedCase> failed = look_at(name, judged).failed;
        if (!failed) {
            if (slow) return std::nullopt;
            if (std::optional<Kill> found = written ? inspect_written(builds) : std::nullopt) return found;
        } else if (!is_timeout(*failed)) {
            return slow || may_be_for_lack_of_room(*failed) ? std::nullopt
                                                            : std::optional(kill_of(*failed, written));
        } else if (failed->fault->near_miss || name == StageName::Random) {
            return std::nullopt;
        } else if (written) {
            slow = failed;
        } else {
            return kill_of(slow ? *slow : *failed, slow.has_value());
        }
    }
    return std::nullopt;
}

}  // namespace gridjudge
