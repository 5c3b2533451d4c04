// The solution whose answers count as right.
#pragma once

#include "check/batch.h"
#include "check/judge.h"
#include "check/patience.h"

namespace gridjudge {

// Safe to share between threads. Its failures are JudgeErrors.
class Reference {
public:
    // With `may_be_slow`, a timeout only leaves that answer unknown.
    Reference(Judge& judge, const Problem& problem, Unit unit, const Limits& limits, bool may_be_slow);

    const std::string& name() const { return unit_.files.at(0).name; }
    const Unit& unit() const { return unit_; }
    std::string key() const;

    // A process of its own for the caller's thread.
    Runner runner() const;

    // An empty frame for each input that it does not finish, or that comes after `keep_going` says no.
    Frames answers(Runner& runner, const Batch& batch, Patience::Spending& spending,
                   const std::function<bool()>& keep_going = {}) const;

    // In a fresh process; empty if it does not finish or fails.
    wire::Bytes answer_alone(std::string_view input) const;

private:
    [[noreturn]] void fail(const Fault& fault, const Batch& batch, std::size_t index) const;

    Judge& judge_;
    const Problem& problem_;
    Unit unit_;
    Limits limits_;
    std::optional<Patience> patience_;
    Lazy<Program> program_;
};

}  // namespace gridjudge
