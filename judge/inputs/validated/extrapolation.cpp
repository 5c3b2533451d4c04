#include "inputs/validated/extrapolation.h"

#include "inputs/draw/random_input.h"
#include "inputs/draw/repair.h"
#include "inputs/mutate/reshape.h"
#include "inputs/traits.h"
#include "inputs/validated/enlarge.h"

namespace gridjudge {
namespace {

constexpr int draws_per_size = 400;
constexpr std::size_t most_grown_elements = 2'000'000;

}  // namespace

Extrapolation::Extrapolation(const Problem& problem, const Constraints& constraints, const Skeleton& skeleton,
                             Validate validate)
    : problem_(problem), constraints_(constraints), skeleton_(skeleton), validate_(std::move(validate)) {
    Frames drawn;
    Value input;
    for (const int size : {2, 3, 4, 6, 8, 12}) {
        Random random(size);
        for (int turn = 0; turn < draws_per_size && draw_input(skeleton, random, {}, size, input); ++turn)
            drawn.add(pack(problem.input, input));
    }
    const std::vector<bool> valid = validate_(drawn);
    for (std::size_t i = 0; i < drawn.size(); ++i) {
        if (valid[i]) small_.push_back(unpack(problem.input, drawn[i]));
    }
    guess_rules();
}

void Extrapolation::guess_rules() {
    const std::vector<std::string> rules = rules_of(shared_traits(problem_, small_));
    if (rules.empty()) return;
    guessed_ = constraints_;
    guessed_.add_where(rules);
    guessed_skeleton_.emplace(guessed_);
}

bool Extrapolation::is_valid(const Value& input) const {
    return !constraints_.check(input) && validate_(Frames::of(pack(problem_.input, input)))[0];
}

// A start that cannot grow is given up for another. The effort is counted in elements, so few tries are
// large.
Value Extrapolation::grow(Random& random, int size) const {
    Value best = random.pick(small_);
    Value input = best;
    std::size_t effort = 4000 + 40 * static_cast<std::size_t>(size);
    const auto try_change = [&](const auto& change) {
        Value changed = input;
        const std::size_t elements = element_count(problem_.input, input);
        effort -= std::min(effort, elements + 16);
        if (elements > most_grown_elements / 2 || !change(changed) || !is_valid(changed)) return false;
        input = std::move(changed);
        return true;
    };
    const auto enlarged = [&](Value& value) {
        if (!enlarge(skeleton_, random, static_cast<std::size_t>(size), value)) return false;
        restore_preconditions(skeleton_, random, value);
        return true;
    };
    for (int refusals = 0; effort > 0 && skeleton_.size_of(best) < size;) {
        refusals = try_change(enlarged) ? 0 : refusals + 1;
        if (refusals == 0 && skeleton_.size_of(input) > skeleton_.size_of(best)) best = input;
        if (refusals % 16 == 15) input = random.pick(small_);
    }
    // Made of copies, it is very regular.
    input = std::move(best);
    const int reached = skeleton_.size_of(input);
    for (int turn = random.below(8); turn > 0; --turn)
        try_change([&](Value& value) {
            return !reshape(skeleton_, random, size, value).empty() && skeleton_.size_of(value) >= reached;
        });
    return input;
}

std::optional<wire::Bytes> Extrapolation::draw(Random& random, Manner manner, int size) const {
    if (small_.empty()) return std::nullopt;
    if (guessed_skeleton_) {
        // No generator is named for the guessed rules' shapes, so the general worst cases take them on.
        const std::vector<Shape> shapes = shapes_of(guessed_);
        if (manner.style != Style::Any && manner.shape.empty() && !shapes.empty())
            manner = {manner.style,
                      shapes[(static_cast<std::size_t>(manner.style) - 1) % shapes.size()].name};
        Value input;
        if (draw_input(*guessed_skeleton_, random, manner, size, input) && is_valid(input) &&
            (manner.style == Style::Any || 2 * skeleton_.size_of(input) >= size || !manner.shape.empty()))
            return pack(problem_.input, input);
    }
    return pack(problem_.input, grow(random, size));
}

}  // namespace gridjudge
