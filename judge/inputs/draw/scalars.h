// Choosing the scalar arguments of one input, and the methods of its calls.
#pragma once

#include "inputs/draw/compositions.h"
#include "rules/calls/history.h"

namespace gridjudge {

// Each input has one habit, since mistakes need values that go together: all small, or the same extreme
// twice.
class ScalarSource {
public:
    ScalarSource(const Skeleton& skeleton, Random& random, Style style, int size);

    // Whether this input's numbers may be of any magnitude, whatever its size.
    bool is_wide() const { return curve_ || habit_ >= Habit::Wide; }
    // From call to call, each argument follows the profile.
    void follow(const Profile& profile, std::size_t calls);
    void begin_call(std::size_t index, std::size_t calls);

    // A `coordinate` is wanted anywhere in its domain.
    Cell draw(const Domain& domain, bool coordinate);

private:
    enum class Habit : std::uint8_t { Small, Wild, Wide, Few, Ends, Curve };

    Cell draw_by_habit(const Domain& domain, bool coordinate);

    Random& random_;
    std::uint64_t seed_;
    std::uint64_t window_;
    Habit habit_ = Habit::Small;
    std::uint64_t few_ = 0;
    std::optional<Curve> curve_;
    std::size_t call_ = 0;
    std::vector<Number> earlier_;
};

// Which of `count` methods makes call `index` of `calls`, both from 1, in a composed input.
std::size_t composed_method(Composition::Calls plan, const std::vector<std::size_t>& fillers,
                            std::size_t count, std::size_t index, std::size_t calls, Random& random);

// The methods, from 0, that are likely to add to a design class: those that a rule waits for, or else the
// first that takes something and has as many parameters as any.
std::vector<std::size_t> filling_methods(const Skeleton& skeleton, const History& history);

}  // namespace gridjudge
