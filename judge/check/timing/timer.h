// Timing one solution on one input, with its answer checked.
#pragma once

#include "check/cases/generated.h"
#include "check/execute/answer_run.h"
#include "check/result.h"

namespace gridjudge {

// A batch of one input with its expected answer, and what is known of its time.
struct TimedInput {
    std::shared_ptr<const Batch> batch;
    Timing timing;
};

// Of a batch that has its answer.
TimedInput untimed(const Problem& problem, Batch batch, int size);
// Has no times yet. Nothing if the batch is empty, or the reference rules its input out.
std::optional<TimedInput> input_to_time(const Problem& problem, Answerer& answerer, Batch batch, int size);

// Sets the median and quartiles.
void summarise(std::vector<double> samples_ms, Timing& timing);

class Timer {
public:
    Timer(const Specification& specification, Executable executable)
        : specification_(specification), executable_(std::move(executable)) {}

    // One measurement in ms, after a warm-up on the same input. Nothing if the solution failed; see `failed`.
    std::optional<double> sample(const std::shared_ptr<const Batch>& input);
    // The next sample starts a new process, whose memory is then that input's alone.
    void restart() { run_.reset(); }
    Consumption consumption() const { return run_->executor().consumption(); }
    double limit_ms() const { return executable_.limits.time_ms; }
    bool timed_out() const { return failed && failed->verdict() == Verdict::TLE; }

    std::optional<FailedCase> failed;
    std::uint64_t cases = 0;
    std::uint64_t compared = 0;
    Reach reach;

private:
    std::optional<double> run(const std::shared_ptr<const Batch>& batch);

    const Specification& specification_;
    Executable executable_;
    std::optional<AnswerRun> run_;
};

}  // namespace gridjudge
