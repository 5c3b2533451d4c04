// Runs cases in one process after another, so that only a case's own behaviour earns it a fault.
#pragma once

#include "run/session.h"

namespace gridjudge {

class Runner : public Executor {
public:
    Runner(Program program, const Limits& limits, std::stop_token stop = {})
        : program_(std::move(program)), limits_(limits), stop_(std::move(stop)) {}

    // A case that goes over the memory limit with what earlier ones leaked, or over the time limit, is tried
    // again afresh.
    Outcome run(const Frames& inputs, std::size_t first, std::size_t last) override;
    void restart() override;
    std::string prints() const override { return prints_; }
    Consumption consumption() const override;

private:
    Outcome attempt(const Frames& inputs, std::size_t first, std::size_t last);

    Program program_;
    Limits limits_;
    std::stop_token stop_;
    std::unique_ptr<Session> session_;
    std::string prints_;
    std::size_t singly_ = 0;  // this many cases run one at a time, to see which of them takes the memory
    Consumption used_;        // its busy time is that of the processes that have ended
    bool hung_after_others_ = false;
};

}  // namespace gridjudge
