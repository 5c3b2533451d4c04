// Runs cases in one process after another, so that only a case's own behaviour earns it a fault.
#pragma once

#include "run/session.h"

namespace gridjudge {

class Runner {
public:
    Runner(Program program, const Limits& limits, std::stop_token stop = {})
        : program_(std::move(program)), limits_(limits), stop_(std::move(stop)) {}

    // Answers some first part of the cases, or faults; neither only after a request to stop. A case that goes
    // over the memory limit with what earlier ones leaked, or over the time limit, is tried again afresh.
    Outcome run(const Frames& inputs, std::size_t first, std::size_t last);

    // Until a fault or a request to stop.
    Outcome run_all(const Frames& inputs);
    Outcome run_one(std::string_view input);

    // The next case runs in a fresh process.
    void restart();

    // Of the last case that was run.
    const std::string& prints() const { return prints_; }

    std::uint64_t peak_kib() const { return peak_kib_; }
    std::uint64_t stack_kib() const { return stack_kib_; }
    double busy_seconds() const { return ended_busy_seconds_ + (session_ ? session_->busy_seconds() : 0); }
    bool leaked() const { return leaked_; }

private:
    Outcome attempt(const Frames& inputs, std::size_t first, std::size_t last);

    Program program_;
    Limits limits_;
    std::stop_token stop_;
    std::unique_ptr<Session> session_;
    std::string prints_;
    std::size_t singly_ = 0;  // this many cases run one at a time, to see which of them takes the memory
    std::uint64_t peak_kib_ = 0;
    std::uint64_t stack_kib_ = 0;
    double ended_busy_seconds_ = 0;
    bool leaked_ = false;
    bool hung_after_others_ = false;
};

}  // namespace gridjudge
