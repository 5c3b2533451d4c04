// Running the build that is judged: its answers are compared, and its calls are timed.
#pragma once

#include "check/execute/case_run.h"
#include "check/specification.h"

namespace gridjudge {

struct TimedCall {
    std::uint64_t ns = 0;
    wire::Bytes input;
    Origin origin;
};

class AnswerRun : public CaseRun {
public:
    AnswerRun(const Specification& specification, Executable executable)
        : CaseRun(std::move(executable), specification.problem.input, {}), oracle_(specification.oracle) {}

    // `before` is the number of cases that precede the batch.
    std::optional<FailedCase> run(const std::shared_ptr<const Batch>& batch, std::uint64_t before,
                                  const KeepGoing& keep_going = {});
    void renew() override;

    // Of the last slice of work.
    const Outcome& last_outcome() const { return last_outcome_; }
    std::uint64_t cases() const { return cases_; }
    std::uint64_t compared() const { return compared_; }
    // The few slowest calls since each renew(). Among thousands of tiny calls some always meet an interrupt,
    // and those must not crowd out a later stage's.
    std::vector<TimedCall> slowest() const;

private:
    std::optional<FailedCase> first_failure(const Batch& batch, Feeder::Slice slice) override;

    const Oracle& oracle_;
    std::uint64_t cases_ = 0;
    std::uint64_t compared_ = 0;
    std::vector<TimedCall> slowest_;
    std::vector<TimedCall> earlier_slowest_;
    Outcome last_outcome_;
};

}  // namespace gridjudge
