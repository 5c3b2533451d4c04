#include "check/execute/second_run.h"

namespace gridjudge {

SecondRun::SecondRun(const Specification& specification, const Corpus& corpus, const Executable& executable)
    : corpus_(corpus),
      run_(specification, executable, stop_.get_token()),
      found_(std::async(std::launch::async, [this] { return take_batches(run_, 0, {}); })) {}

SecondRun::Found SecondRun::take_batches(AnswerRun& run, std::size_t left_over, const KeepGoing& keep_going) {
    const Stage& stage = corpus_.stage(StageName::Large);
    for (std::size_t index = next_;
         index + left_over < stage.batch_count() && !failed_ && !stop_.stop_requested(); index = next_) {
        if (!next_.compare_exchange_strong(index, index + 1)) continue;
        const std::shared_ptr<const Batch> batch = stage.batch(index);
        offered_ += batch->size();
        if (std::optional<FailedCase> failed = run.run(batch, 0, keep_going)) {
            failed_ = true;
            return std::pair(index, std::move(*failed));
        }
    }
    return std::nullopt;
}

std::optional<FailedCase> SecondRun::finish_with(AnswerRun& first, const KeepGoing& keep_going) {
    // The last batch is of small inputs, for a process that has surely had large ones.
    Found found = take_batches(first, 1, keep_going);
    if (Found second = found_.get(); second && (!found || second->first < found->first))
        found = std::move(second);
    first.absorb(run_);
    run_.executor().restart();
    if (!found) return std::nullopt;
    found->second.case_number = first.cases();
    return std::move(found->second);
}

}  // namespace gridjudge
