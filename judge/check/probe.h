// Asking again whether a solution fails in a particular way, while confirming and shrinking.
#pragma once

#include "check/contestant.h"

namespace gridjudge {

// What a fresh process did on the last of some inputs.
struct Observation {
    std::optional<Fault> fault;
    wire::Bytes expected;
    wire::Bytes actual;
    std::string prints;
    double ms = 0;
    bool reached = true;  // no earlier input ended the process
    bool wrong = false;
};

class Probe {
public:
    // Looks for `verdict` in the fast build, or for undefined behaviour in the checked one.
    Probe(const Contestant& contestant, Build build, Verdict verdict);

    Build build() const { return build_; }

    // `expected` is the last input's answer; if it is empty the reference is asked.
    Observation observe(const Frames& inputs, std::string_view expected = {});
    bool shows_failure(const Observation& observation) const;

    // Candidates that take much longer than the failure did are not waited for.
    void expect_ms(double ms);
    // A small input needs little time or stack unless it loops or recurses for ever.
    void expect_small_input();

    // The first valid candidate that fails, all in one process, which is quick.
    std::optional<std::size_t> first_failing(const Frames& candidates);

    // The same with a fresh process for each, run between `before` and `after`.
    std::optional<std::size_t> first_failing_alone(const Frames& candidates, const Frames& before,
                                                   const Frames& after);

private:
    bool is_sought(const Fault& fault) const;
    Frames reference_answers(const Frames& inputs);

    const Contestant& contestant_;
    Build build_;
    Verdict verdict_;
    Limits limits_;
    std::optional<Runner> runner_;
    std::optional<Runner> reference_;
};

}  // namespace gridjudge
