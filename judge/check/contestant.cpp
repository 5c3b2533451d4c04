#include "check/contestant.h"

namespace gridjudge {

Contestant::Contestant(const Suite& suite, Entrant entrant, bool checked_too)
    : suite_(suite), entrant_(std::move(entrant)) {
    for (const Build which : {Build::Fast, Build::Checked}) {
        const bool now = suite.judge().settings.jobs > 1 && (which == Build::Fast || checked_too);
        builds_.at(static_cast<std::size_t>(which)) =
            std::async(now ? std::launch::async : std::launch::deferred, [this, which] {
                return suite_.judge().compiler.compile(Role::Solution, which, suite_.problem(),
                                                       *entrant_.unit, stop_.get_token());
            });
    }
}

Contestant::~Contestant() {
    stop_.request_stop();
}

const Compiled& Contestant::build(Build which) const {
    const std::shared_future<Compiled> own =
        builds_.at(static_cast<std::size_t>(which));  // one copy a thread
    return own.get();
}

Limits Contestant::limits(Build which) const {
    Limits limits = suite_.limits();
    if (entrant_.may_be_slow)
        limits = {std::min(limits.time_ms, 200.0), limits.memory_mib, limits.stack_mib, false};
    if (which == Build::Fast) return limits;
    return {entrant_.may_be_slow ? limits.time_ms : std::max(3 * limits.time_ms, 3000.0),
            4 * limits.memory_mib + 2048, 1024, false};
}

Runner Contestant::runner(Build which, const Limits& limits, std::stop_token stop) const {
    return {program_of(build(which), suite_.judge().compiler, suite_.problem(), which), limits,
            std::move(stop)};
}

CrashReport Contestant::crash_report(const Fault& fault, bool locate) const {
    return read_crash_report(fault.log, *entrant_.unit, build(Build::Checked).program(), locate);
}

Result Contestant::begin_result() const {
    suite_.judge().progress.status(entrant_.name + ": compiling");
    Result result = result_for(suite_, entrant_);
    if (const Compiled& fast = build(Build::Fast); !fast) {
        result.verdict = Verdict::CE;
        result.message = fast.error;
    }
    return result;
}

Result result_for(const Suite& suite, const Entrant& entrant) {
    return {.problem = suite.shared_problem(),
            .solution = entrant.name,
            .variant = entrant.variant,
            .expected_verdict = entrant.expected,
            .remarks = entrant.unit->remarks,
            .unit = entrant.unit};
}

}  // namespace gridjudge
