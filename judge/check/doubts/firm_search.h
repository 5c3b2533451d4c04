// Looking for a failure that fewer doubts can touch than the first one found.
#pragma once

#include "check/cases/stages.h"
#include "check/execute/answer_run.h"
#include "check/execute/inspection_run.h"

namespace gridjudge {

// Runs a solution's judged build and its inspections. The specification says which inputs and failures count,
// and must outlive this.
class FirmSearch {
public:
    FirmSearch(const Specification& specification, const SolutionBuilds& builds);

    std::optional<FailedCase> among(const std::shared_ptr<const Batch>& cases);
    // Makes its inputs anew, for a second or two.
    std::optional<FailedCase> among(StageName stage, const CaseSettings& settings);

    const AnswerRun& answers() const { return answers_; }

private:
    std::optional<FailedCase> run(const std::shared_ptr<const Batch>& batch, const Sample& sample,
                                  const KeepGoing& keep_going);

    const Specification& specification_;
    AnswerRun answers_;
    std::deque<InspectionRun> inspections_;
};

}  // namespace gridjudge
