// Running batches through one build of one solution until something goes wrong. Every command judges with
// this.
#pragma once

#include <deque>

#include "check/contestant.h"

namespace gridjudge {

// The first sight of a failure, not yet confirmed.
struct Hit {
    Build build = Build::Fast;
    std::shared_ptr<const Batch> batch;
    std::size_t index = 0;
    std::optional<Fault> fault;  // none for a wrong answer
    wire::Bytes actual;
    std::uint64_t case_number = 0;
    std::vector<std::shared_ptr<const Batch>> history;  // the first batch and the latest ones before it

    Verdict verdict() const { return fault ? fault->verdict : Verdict::WA; }
    std::string_view input() const { return batch->inputs[index]; }
};

class Trial {
public:
    Trial(const Contestant& contestant, Build build, std::stop_token stop = {});

    // The fast build runs the whole batch and its answers are compared; the checked build runs its share, and
    // only undefined behaviour counts. `keep_going` is asked between slices of work. `before` is the number
    // of cases that precede the batch.
    std::optional<Hit> run(const std::shared_ptr<const Batch>& batch, std::uint64_t before,
                           const std::function<bool()>& keep_going = {});

    // Begins a stage or a round. A brute force gets its allowance of time anew.
    void renew();

    // Earlier batches will not be offered as the cause of a failure.
    void forget_history();

    Runner& runner() { return runner_; }
    // Of the last slice of work.
    const Outcome& last_outcome() const { return last_outcome_; }
    std::uint64_t cases() const { return cases_; }
    std::uint64_t compared() const { return compared_; }
    // Inputs that the checked build could not finish.
    std::uint64_t abandoned() const { return abandoned_; }

    struct Timed {
        std::uint64_t ns = 0;
        wire::Bytes input;
        std::string origin;
    };
    // The few slowest calls since each renew(). Among thousands of tiny calls some always meet an
    // interrupt, and those must not crowd out a later stage's.
    std::vector<Timed> slowest() const;

private:
    std::optional<Hit> judge_outcome(const std::shared_ptr<const Batch>& batch, std::size_t first,
                                     Outcome latest);
    void remember(const std::shared_ptr<const Batch>& batch);

    const Contestant& contestant_;
    Build build_;
    std::stop_token stop_;
    Runner runner_;
    Patience patience_;
    Patience::Spending spending_;
    std::deque<std::shared_ptr<const Batch>> history_;
    std::size_t history_bytes_ = 0;
    std::uint64_t cases_ = 0;
    std::uint64_t compared_ = 0;
    std::uint64_t abandoned_ = 0;
    std::vector<Timed> slowest_;
    std::vector<Timed> earlier_slowest_;
    Outcome last_outcome_;
};

// Puts the worst time and its input into the result. Unless it is a rejection, the calls are first run again,
// warmed up and rid of whatever else the machine was doing.
void record_worst_time(const Problem& problem, Runner& runner, std::vector<Trial::Timed> slowest,
                       Result& result);

// Puts the fast trial's worst time and memory into the result, with remarks on what stands out.
void record_usage(const Contestant& contestant, Trial& trial, Result& result);

// "snake, 500x500".
std::string describe_input(const Problem& problem, std::string_view input, const std::string& origin);

}  // namespace gridjudge
