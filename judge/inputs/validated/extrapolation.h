// Large inputs for a problem whose validator refuses nearly all that are drawn, made from the small ones that
// it accepts.
#pragma once

#include "inputs/model/skeleton.h"
#include "problem/problem.h"
#include "rules/precondition.h"
#include "value/packed.h"

namespace gridjudge {

// Safe to share between threads.
class Extrapolation {
public:
    // Is asked only about inputs that obey the constraints.
    using Validate = std::function<std::vector<bool>(const Frames& inputs)>;

    // `skeleton` is that of `constraints`. All three must outlive this.
    Extrapolation(const Problem& problem, const Constraints& constraints, const Skeleton& skeleton,
                  Validate validate);

    // A valid input, as near to `size` as a bounded effort gets. Nothing if no small one is known.
    std::optional<wire::Bytes> draw(Random& random, Manner manner, int size) const;

private:
    void guess_rules();
    bool is_valid(const Value& input) const;
    Value grow(Random& random, int size) const;

    const Problem& problem_;
    const Constraints& constraints_;
    const Skeleton& skeleton_;
    Validate validate_;
    std::vector<Value> small_;
    Constraints guessed_;                       // with the preconditions that all of `small_` obey
    std::optional<Skeleton> guessed_skeleton_;  // if there are any
};

}  // namespace gridjudge
