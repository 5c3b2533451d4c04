// Reducing a failing input to a small and plain one that still fails. It works on the value itself, so an
// input from anywhere can be shrunk.
#pragma once

#include <functional>
#include <optional>

#include "base/clock.h"
#include "inputs/model/skeleton.h"
#include "problem/problem.h"
#include "value/packed.h"

namespace gridjudge {

// The index of the first candidate that still fails. All of them obey the constraints.
using FirstFailing = std::function<std::optional<std::size_t>(const Frames& candidates)>;

class Shrinker {
public:
    // The same input and predicate give the same result, unless `seconds` run out first.
    Shrinker(const Problem& problem, const Constraints& constraints, FirstFailing first_failing, Value input,
             double seconds);

    // Takes every step that makes the input smaller or plainer.
    void descend();

    // Tries other inputs, given smallest first, and goes on from the first that is smaller and fails.
    void consider(const Frames& others);

    // Greedy steps often stop short of the minimum. This changes cells at random while the failure lasts,
    // which opens new ways down.
    void wander();

    const Value& best() const { return best_; }
    bool out_of_time() const { return clock_.seconds() > seconds_; }

    // Makes candidate `index` from a copy of the best input; false if there is no such candidate.
    using Edit = std::function<bool(std::size_t index, Value& input)>;

private:
    using Weight = std::tuple<std::size_t, std::size_t, Number>;

    // Whether some edit was taken. After each one, `count` is asked again, and it goes on from the first of
    // that edit's `group`.
    bool try_edits(const std::function<std::size_t()>& count, const Edit& edit, std::size_t group = 1);
    bool cut_nodes(const Rule& rule);
    bool drop_parts();
    bool simplify_cells();
    bool replace_values(bool small);
    bool rank_numbers();
    bool lower_numbers();
    bool blank_stretches(std::size_t stretch);
    bool simplify_singles(bool small);
    Weight weigh(const Value& input) const;

    const Problem& problem_;
    const Constraints& constraints_;
    Skeleton skeleton_;
    FirstFailing first_failing_;
    Value best_;
    Weight best_weight_;
    Stopwatch clock_;
    double seconds_;
};

}  // namespace gridjudge
