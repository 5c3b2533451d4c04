#include "check/execute/case_run.h"

namespace gridjudge {
namespace {

constexpr std::size_t kept_history_bytes = 8 * mib;
constexpr std::size_t kept_history_batches = 1000;
constexpr double slow_seconds_per_size = 0.25;

}  // namespace

Verdict verdict_of_failure(const std::optional<Fault>& fault, bool faulty_code) {
    return decide_verdict({.faulty_code = faulty_code,
                           .fault = fault ? std::optional(fault->verdict) : std::nullopt,
                           .wrong_answer = !fault});
}

CaseRun::CaseRun(Executable executable, const Type& input, std::stop_token stop)
    : executable_(std::move(executable)),
      stop_(std::move(stop)),
      feeder_(executable_.build->start(executable_.limits, stop_),
              SlowInputs::for_pace(executable_.pace, input)) {
    feeder_.renew(slow_seconds_per_size);
}

void CaseRun::renew() {
    feeder_.renew(slow_seconds_per_size);
}

void CaseRun::forget_history() {
    history_.clear();
    history_bytes_ = 0;
}

void CaseRun::remember(const std::shared_ptr<const Batch>& batch) {
    history_.push_back(batch);
    history_bytes_ += batch->inputs.bytes().size();
    while ((history_bytes_ > kept_history_bytes || history_.size() > kept_history_batches) &&
           history_.size() > 2) {
        history_bytes_ -= history_[1]->inputs.bytes().size();
        history_.erase(history_.begin() + 1);
    }
}

std::optional<FailedCase> CaseRun::run_batch(const std::shared_ptr<const Batch>& batch,
                                             const KeepGoing& keep_going) {
    for (std::size_t next = 0;
         next < batch->size() && !stop_.stop_requested() && (!keep_going || keep_going());) {
        std::optional<FailedCase> failed = first_failure(*batch, feeder_.run_some(batch->inputs, next));
        if (!failed) continue;
        failed->executable = executable_;
        failed->batch = batch;
        failed->history.assign(history_.begin(), history_.end());
        return failed;
    }
    remember(batch);
    return std::nullopt;
}

}  // namespace gridjudge
