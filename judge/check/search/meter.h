// Finding out what a program does on an input. Nothing here is a verdict: it only steers the search.
#pragma once

#include <functional>

#include "gridjudge/trace.h"
#include "language/code.h"

namespace gridjudge {

struct Trace {
    enum class End : std::uint8_t { Returned, OverLimit, Crashed };

    End end = End::Returned;
    std::uint64_t work = 0;  // in blocks
    std::vector<wire::BlockCount> blocks;
    std::vector<wire::Comparison> comparisons;
    std::string_view answer;  // only for as long as the trace is being taken
};

// The sites that have run.
class Reached {
public:
    void add(const Trace& trace);
    std::vector<std::uint32_t> sites() const;

private:
    std::vector<bool> has_run_;
};

// What is searched.
struct Subject {
    std::shared_ptr<const Build> build;
    bool traced = false;  // if not, it is measured by the clock, and only for work
    Limits limits;
    std::vector<Cell> constants;
    bool is_reference = false;   // so an input that the reference fails on is a find, and is not left out
    Reached* reached = nullptr;  // if not null, it hears of every trace
};

class Meter {
public:
    // By the clock, a program is one block that runs once in this time.
    static constexpr std::uint64_t ns_per_block = 5;

    // Gets the index of an input and its trace, and says whether to go on.
    using Take = std::function<bool(std::size_t, const Trace&)>;

    // The subject must outlive this.
    Meter(const Subject& subject, std::uint64_t work_limit, std::stop_token stop);

    void measure(const Frames& inputs, const Take& take);
    // A trace's work, for a budget. What a process's first call takes beyond the limit may be for filling
    // tables, which is little reason to search less.
    std::uint64_t cost_of(const Trace& trace) const {
        return traced_ && trace.work > work_limit_ ? work_limit_ + (trace.work - work_limit_) / 10
                                                   : trace.work;
    }

private:
    void read_trace(std::string_view frame);
    void read_clock(std::string_view input, std::uint64_t ns);

    bool traced_;
    Reached* reached_;
    std::uint64_t work_limit_;
    std::unique_ptr<Executor> executor_;
    std::uint64_t slowest_ns_ = 0;
    bool has_traced_ = false;
    Trace trace_;
};

}  // namespace gridjudge
