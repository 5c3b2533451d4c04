// Asking again whether a build fails in a particular way, while confirming and minimising.
#pragma once

#include <unordered_set>

#include "check/execute/builds.h"
#include "check/execute/excuses.h"

namespace gridjudge {

// What a fresh process did on the last of some inputs.
struct Observation {
    std::optional<Fault> fault;
    wire::Bytes expected;
    wire::Bytes actual;
    std::string prints;
    double ms = 0;
    std::size_t answered = 0;  // how many of the inputs
    bool reached = true;       // no earlier input ended the process
    bool wrong = false;
};

class Probe {
public:
    // Looks for `verdict` in the judged build, or for an error in the code in an inspection. The
    // specification must outlive this.
    Probe(const Specification& specification, Executable executable, Verdict verdict);

    bool inspects() const { return executable_.inspection != nullptr; }

    // `expected` is the last input's answer; if it is empty the oracle is asked. Where results are random,
    // it is the first of a few processes that shows the failure.
    Observation observe(const Frames& inputs, std::string_view expected = {});
    bool shows_failure(const Observation& observation) const;

    // Candidates that take much longer than the failure did are not waited for.
    void expect_ms(double ms);
    // A small input needs little time or stack unless it loops or recurses for ever.
    void expect_small_input();

    // Where results are random, whether it fails many times in a row, and so will do so for the user.
    // Otherwise true.
    bool fails_steadily(std::string_view input);

    // The first candidate that fails steadily, all in one process, which is quick.
    std::optional<std::size_t> first_failing(const Frames& candidates);

    // The same with a fresh process for each, run between `before` and `after`.
    std::optional<std::size_t> first_failing_alone(const Frames& candidates, const Frames& before,
                                                   const Frames& after);

private:
    bool compares() const { return !inspects() && verdict_ == Verdict::WA; }
    Observation observe_once(const Frames& inputs, std::string_view expected);
    std::optional<std::size_t> first_failing_once(const Frames& candidates);
    bool is_sought(const Fault& fault) const;
    bool is_forgiven(const Fault& fault) const;
    Frames expected_answers(const Frames& inputs);
    bool rules_out_inputs() const;
    bool is_fair_fault(std::string_view input);

    const Problem& problem_;
    const Oracle& oracle_;
    Excuses excuses_;
    bool forgives_overflow_;
    bool is_random_;
    std::unordered_set<std::uint64_t> tried_;  // hashes of random candidates: a second try would reward luck
    Executable executable_;
    Verdict verdict_;
    std::unique_ptr<Executor> executor_;
    std::unique_ptr<Answerer> answerer_;
};

}  // namespace gridjudge
