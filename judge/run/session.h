// One confined process that runs batches, watched by the judge.
#pragma once

#include <memory>
#include <optional>
#include <stop_token>

#include "gridjudge/protocol.h"
#include "process/child.h"
#include "process/usage.h"
#include "run/verdict.h"
#include "value/packed.h"

namespace gridjudge {

// Any executable that speaks the batch protocol.
struct Program {
    fs::path path;
    std::vector<std::string> environment;
    std::vector<fs::path> readable;
    bool instrumented = false;         // reserves terabytes of address space, as ASan does
    bool keeps_inputs = false;         // never frees them, which is no leak of the solution's
    std::shared_ptr<const void> hold;  // keeps the file in place
};

struct Limits {
    double time_ms = 1000;
    std::size_t memory_mib = 256;
    std::size_t stack_mib = 256;
    bool rerun_timeouts = true;  // off where a timeout is no verdict, and so need not be certain
};

// Why a case has no answer.
struct Fault {
    Verdict verdict = Verdict::RE;
    std::string message;
    std::string log;  // the end of what the process wrote to its real stdout and stderr
    bool stack_overflow = false;
    bool at_start = false;      // before any case, in a static initialiser
    bool after_others = false;  // a TLE that a fresh process did not show
    bool near_miss = false;     // a TLE whose call did return
};

// The answers to some first part of the cases that were asked for.
struct Outcome {
    Frames outputs;
    std::vector<std::uint64_t> call_ns;
    std::optional<Fault> fault;  // on the case after the last output; the session is then over

    // Goes on with the outcome of the next cases, whose fault replaces this one's.
    void append(Outcome next);
};

class Session {
public:
    Session(const Program& program, const Limits& limits, std::stop_token stop);

    // Returns early, without a fault, after a time slice or a request to stop.
    Outcome run(const Frames& inputs, std::size_t first, std::size_t last);

    // The beginning of what the last case printed.
    std::string prints() const;

    const Usage& usage() const { return usage_; }
    // CPU time and time asleep, but not time spent waiting for a core.
    double busy_seconds() const { return cpu_seconds_ + idle_seconds_; }
    std::uint64_t cases_run() const { return cases_run_; }

private:
    struct Unmap {
        void operator()(wire::Control* control) const;
    };

    std::optional<Fault> wait_for_signal(double limit_seconds);
    void drain_log();
    std::optional<Fault> check_memory();
    Fault too_slow(bool asleep) const;
    void collect(std::size_t count, Outcome& outcome) const;

    Limits limits_;
    std::stop_token stop_;
    std::unique_ptr<wire::Control, Unmap> control_;
    Descriptor signal_;
    Descriptor log_pipe_;
    std::optional<Child> child_;
    bool started_ = false;
    bool log_ended_ = false;
    std::string log_;
    std::uint64_t logged_in_case_ = 0;
    Usage usage_;
    double cpu_seconds_ = 0;
    double idle_seconds_ = 0;
    std::uint64_t cases_run_ = 0;
};

}  // namespace gridjudge
