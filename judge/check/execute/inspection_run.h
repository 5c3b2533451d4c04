// Running an inspection on samples of the cases: only an error in the code counts.
#pragma once

#include "check/execute/case_run.h"
#include "check/specification.h"

namespace gridjudge {

class InspectionRun : public CaseRun {
public:
    // The specification must outlive this.
    InspectionRun(const Specification& specification, Executable executable, std::stop_token stop = {})
        : CaseRun(std::move(executable), specification.problem.input, std::move(stop)),
          specification_(specification) {}

    // `before` is the number of cases that precede the sample's batch.
    std::optional<FailedCase> run(const Sample& sample, std::uint64_t before, const KeepGoing& keep_going);

    // Inputs that it could not finish.
    std::uint64_t abandoned() const { return abandoned_; }
    // The first overflow that the specification forgave.
    const std::optional<Explanation>& overflow() const { return overflow_; }

private:
    std::optional<FailedCase> first_failure(const Batch& batch, Feeder::Slice slice) override;

    const Specification& specification_;
    std::optional<Explanation> overflow_;
    int overflows_in_batch_ = 0;
    std::uint64_t abandoned_ = 0;
};

}  // namespace gridjudge
