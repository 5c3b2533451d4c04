// Running batches through one build, in one process, until a case fails.
#pragma once

#include <deque>

#include "check/execute/builds.h"
#include "check/oracle/oracle.h"
#include "check/verdict.h"

namespace gridjudge {

// With no fault, the answer was wrong.
Verdict verdict_of_failure(const std::optional<Fault>& fault, bool faulty_code);

// The first sight of a failure, not yet confirmed.
struct FailedCase {
    std::size_t index = 0;       // in the batch
    std::optional<Fault> fault;  // none for a wrong answer
    wire::Bytes actual;
    Executable executable;
    std::shared_ptr<const Batch> batch;
    std::vector<std::shared_ptr<const Batch>> history;  // the first batch and the latest ones before this
    std::uint64_t case_number = 0;

    Verdict verdict() const { return verdict_of_failure(fault, executable.inspection != nullptr); }
    std::string_view input() const { return batch->inputs[index]; }
    std::string_view expected() const { return batch->expected[index]; }
    const Origin& origin() const { return batch->origin(index); }
};

class CaseRun {
public:
    // Begins a stage or a round. A brute force gets its allowance of time anew.
    virtual void renew();
    // Earlier batches will not be offered as the cause of a failure.
    void forget_history();

    Executor& executor() const { return feeder_.executor(); }

    CaseRun(const CaseRun&) = delete;
    CaseRun& operator=(const CaseRun&) = delete;
    virtual ~CaseRun() = default;

protected:
    CaseRun(Executable executable, const Type& input, std::stop_token stop);

    // The failure has no case number yet.
    std::optional<FailedCase> run_batch(const std::shared_ptr<const Batch>& batch,
                                        const KeepGoing& keep_going);
    // Whether a case of this slice fails; if so, its index, fault and answer.
    virtual std::optional<FailedCase> first_failure(const Batch& batch, Feeder::Slice slice) = 0;

    const Executable& executable() const { return executable_; }

private:
    void remember(const std::shared_ptr<const Batch>& batch);

    Executable executable_;
    std::stop_token stop_;
    Feeder feeder_;
    std::deque<std::shared_ptr<const Batch>> history_;
    std::size_t history_bytes_ = 0;
};

}  // namespace gridjudge
