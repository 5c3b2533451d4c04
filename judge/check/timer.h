// Timing one solution on one input, with its answer checked.
#pragma once

#include "check/trial.h"

namespace gridjudge {

// A worst-case input of some size with its expected answer; null if the generator has none.
std::shared_ptr<const Batch> timing_input(const Suite& suite, Answerer& answerer, const Generator& generator,
                                          int size);

// The worst-case generators, or the one that --gen names.
std::vector<Generator> timing_generators(const Suite& suite);

// A Timing that says which input it is of, with no times yet.
Timing timing_of(const Suite& suite, const Batch& input, const std::string& generator, int size);

// Sets the median and quartiles.
void summarise(std::vector<double> samples_ms, Timing& timing);

class Timer {
public:
    explicit Timer(const Contestant& contestant) : contestant_(contestant) {}

    // One measurement in ms, after a warm-up on the same input. Nothing if the solution failed; see `hit`.
    std::optional<double> sample(const std::shared_ptr<const Batch>& input);

    // The next sample starts a new process, whose memory is then that input's alone.
    void restart() { trial_.reset(); }
    const Runner& runner() { return trial_->runner(); }

    std::optional<Hit> hit;
    std::uint64_t cases = 0;
    std::uint64_t compared = 0;

private:
    std::optional<double> run(const std::shared_ptr<const Batch>& batch);

    const Contestant& contestant_;
    std::optional<Trial> trial_;
};

}  // namespace gridjudge
