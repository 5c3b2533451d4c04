// One confined process that runs batches, watched by the judge.
#pragma once

#include <memory>
#include <optional>
#include <stop_token>

#include "gridjudge/protocol.h"
#include "process/child.h"
#include "process/usage.h"
#include "run/executor.h"

namespace gridjudge {

// A language's words for a signal that ended its program; empty if it has none.
using DescribeSignal = std::string (*)(int signal, std::string_view log);

// Any executable that speaks the batch protocol.
struct Program {
    fs::path path;
    std::vector<std::string> arguments{"solution"};  // from argv[0]
    std::vector<std::string> environment;
    std::vector<fs::path> readable;
    std::vector<fs::path> listable;
    // What an interpreter or a virtual machine needs for itself, on top of the solution's limits.
    double start_seconds = 0;
    double overhead_seconds =
        0;  // of CPU time in one case; such a program watches the solution's share itself
    std::size_t own_memory_mib = 0;
    std::size_t own_stack_mib = 0;
    DescribeSignal describe_signal = nullptr;
    bool reserves_address_space = false;  // terabytes of it, which it never touches
    bool keeps_inputs = false;            // never frees them, which is no leak of the solution's
    std::shared_ptr<const void> hold;     // keeps the file in place
};

class Session {
public:
    Session(const Program& program, const Limits& limits, std::stop_token stop);

    // Returns early, without a fault, after a time slice or a request to stop.
    Outcome run(const Frames& inputs, std::size_t first, std::size_t last);

    // The beginning of what the last case printed, and with `with_log` of what it wrote to its real streams.
    std::string prints(bool with_log) const;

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
    double start_seconds_;
    double overhead_seconds_;
    std::size_t own_memory_mib_;
    DescribeSignal describe_signal_;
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
