// A second process that starts on the large stage while the first is still on the small ones. It is for a
// slow language, which has no inspection to keep the other core busy.
#pragma once

#include <atomic>

#include "check/cases/corpus.h"
#include "check/execute/answer_run.h"

namespace gridjudge {

class SecondRun {
public:
    // It begins now, on a thread of its own. The specification and the corpus must outlive this.
    SecondRun(const Specification& specification, const Corpus& corpus, const Executable& executable);
    SecondRun(const SecondRun&) = delete;
    SecondRun& operator=(const SecondRun&) = delete;
    ~SecondRun() { stop_.request_stop(); }

    // `first` takes its part of what is left, and then counts the cases of both as its own. Of two failures,
    // the earlier in the stage is returned.
    std::optional<FailedCase> finish_with(AnswerRun& first, const KeepGoing& keep_going);
    std::uint64_t offered() const { return offered_; }

private:
    using Found = std::optional<std::pair<std::size_t, FailedCase>>;  // with the number of its batch

    Found take_batches(AnswerRun& run, std::size_t left_over, const KeepGoing& keep_going);

    const Corpus& corpus_;
    std::stop_source stop_;
    AnswerRun run_;
    std::atomic<std::size_t> next_ = 0;
    std::atomic<bool> failed_ = false;
    std::atomic<std::uint64_t> offered_ = 0;
    std::future<Found> found_;
};

}  // namespace gridjudge
