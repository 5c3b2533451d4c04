#include "check/doubts/firm_search.h"

#include "base/clock.h"

namespace gridjudge {
namespace {

constexpr double firm_stage_seconds = 2;

}  // namespace

FirmSearch::FirmSearch(const Specification& specification, const SolutionBuilds& builds)
    : specification_(specification), answers_(specification, builds.judged()) {
    for (const Executable& executable : builds.inspected()) {
        if (executable.build) inspections_.emplace_back(specification, executable);
    }
}

std::optional<FailedCase> FirmSearch::run(const std::shared_ptr<const Batch>& batch, const Sample& sample,
                                          const KeepGoing& keep_going) {
    const std::uint64_t before = answers_.cases();
    std::optional<FailedCase> failed = answers_.run(batch, before, keep_going);
    for (InspectionRun& inspection : inspections_) {
        if (!failed) failed = inspection.run(sample, before, keep_going);
    }
    return failed;
}

std::optional<FailedCase> FirmSearch::among(const std::shared_ptr<const Batch>& cases) {
    return run(cases, Sample::whole(cases), {});
}

std::optional<FailedCase> FirmSearch::among(StageName stage, const CaseSettings& settings) {
    std::optional<FailedCase> failed;
    const Stopwatch clock;
    const KeepGoing keep_going = [&] { return !failed && clock.seconds() < firm_stage_seconds; };
    const auto take = [&](const Batch& batch, const Sample& sample) {
        if (keep_going()) failed = run(std::make_shared<Batch>(batch), sample, keep_going);
    };
    generate_stage(stage, specification_, GeneratedCases(specification_, settings), take, keep_going);
    return failed;
}

}  // namespace gridjudge
