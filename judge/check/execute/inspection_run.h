// Running an inspection on samples of the cases: only an error in the code counts.
#pragma once

#include "check/execute/case_run.h"

namespace gridjudge {

class InspectionRun : public CaseRun {
public:
    InspectionRun(const Type& input, Executable executable, std::stop_token stop = {})
        : CaseRun(std::move(executable), input, std::move(stop)), input_(input) {}

    // `before` is the number of cases that precede the sample's batch.
    std::optional<FailedCase> run(const Sample& sample, std::uint64_t before, const KeepGoing& keep_going);

    // Inputs that it could not finish.
    std::uint64_t abandoned() const { return abandoned_; }

private:
    std::optional<FailedCase> first_failure(const Batch& batch, Feeder::Slice slice) override;

    const Type& input_;
    std::uint64_t abandoned_ = 0;
};

}  // namespace gridjudge
