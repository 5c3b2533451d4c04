// Whatever runs packed inputs and gives back answers or a fault.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "run/verdict.h"
#include "value/packed.h"

namespace gridjudge {

struct Limits {
    double time_ms = 1000;
    std::size_t memory_mib = 256;
    std::size_t stack_mib = 256;
    bool rerun_timeouts = true;  // off where a timeout is no verdict, and so need not be certain
    // The wire::Lapses for which a case gets an empty frame as its answer, and no fault.
    std::uint32_t forgiven = 0;
    std::uint32_t patience_us = 0;  // see wire::Control
    std::uint64_t work_limit = 0;   // likewise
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
    std::uint32_t line = 0;     // see wire::Control
};

// The answers to some first part of the cases that were asked for.
struct Outcome {
    Frames outputs;
    std::vector<std::uint64_t> call_ns;
    std::optional<Fault> fault;  // on the case after the last output; the session is then over
    Frames traces;               // see wire::Control::work_limit

    // Goes on with the outcome of the next cases, whose fault replaces this one's.
    void append(Outcome next);
};

// What an executor's processes have used so far.
struct Consumption {
    std::uint64_t peak_kib = 0;
    std::uint64_t stack_kib = 0;
    double busy_seconds = 0;  // CPU time and time asleep, but not time spent waiting for a core
    bool leaked = false;      // a process was replaced because earlier cases had filled its memory
};

class Executor {
public:
    virtual ~Executor() = default;

    // Answers some first part of the cases, or faults; neither only after a request to stop. The case after a
    // fault runs in a fresh process.
    virtual Outcome run(const Frames& inputs, std::size_t first, std::size_t last) = 0;
    // The next case runs in a fresh process.
    virtual void restart() = 0;
    // What the last case printed. If it faulted, the rest is in the fault's log.
    virtual std::string prints() const = 0;
    virtual Consumption consumption() const = 0;

    // Until a fault or a request to stop.
    Outcome run_all(const Frames& inputs);
    Outcome run_one(std::string_view input);
};

}  // namespace gridjudge
