#include "inputs/draw/scalars.h"

#include <algorithm>

#include "rules/numbers.h"

namespace gridjudge {

ScalarSource::ScalarSource(const Skeleton& skeleton, Random& random, Style style, int size)
    : random_(random), seed_(random.bits()), window_(static_cast<std::uint64_t>(size)) {
    using enum Habit;
    if (style != Style::Any) {
        habit_ = random.one_in(3) ? Wild : Small;
        return;
    }
    window_ = random.pick<std::uint64_t>({2, 4, window_ / 2 + 1, window_});
    few_ = random.between(2, 4);
    if (skeleton.design()) {
        habit_ = random.one_in(2) ? Small : random.pick({Wild, Wild, Wide, Few, Ends, Ends, Curve});
    } else if (skeleton.has_only_scalars()) {
        habit_ = random.pick({Small, Small, Wild, Wide, Wide, Wide, Wide});
    } else {
        habit_ = random.pick({Small, Small, Small, Small, Small, Wild, Wild, Wide});
    }
}

void ScalarSource::follow(const Profile& profile, std::size_t calls) {
    curve_.emplace(profile, calls, seed_);
}

void ScalarSource::begin_call(std::size_t index, std::size_t calls) {
    if (habit_ == Habit::Curve && !curve_) follow(Profile::any(random_), calls);
    call_ = index - 1;
}

Cell ScalarSource::draw(const Domain& domain, bool coordinate) {
    if (curve_) return curve_->at(call_, domain);
    if (habit_ != Habit::Wild && habit_ != Habit::Wide) return draw_by_habit(domain, coordinate);
    const bool echoes = !earlier_.empty() && random_.one_in(3);
    const Cell cell =
        echoes ? draw_akin(random_, domain, random_.one_in(2) ? earlier_.back() : random_.pick(earlier_))
               : draw_by_habit(domain, coordinate);
    earlier_.push_back(to_number(domain.kind(), cell));
    return cell;
}

Cell ScalarSource::draw_by_habit(const Domain& domain, bool coordinate) {
    if (habit_ == Habit::Wide) return draw_wide(random_, domain, window_);
    if (habit_ == Habit::Wild || coordinate) return draw_cell(random_, domain, window_);
    if (habit_ != Habit::Few && habit_ != Habit::Ends) return draw_small_cell(random_, domain, window_);
    // The same few whenever the domain is the same.
    const std::uint64_t which = random_.below(few_);
    Random palette(seed_, which);
    if (habit_ == Habit::Few) return draw_wide(palette, domain, window_);
    return which == 1 ? draw_small_cell(palette, domain, window_) : draw_end(palette, domain);
}

std::size_t composed_method(Composition::Calls plan, const std::vector<std::size_t>& fillers,
                            std::size_t count, std::size_t index, std::size_t calls, Random& random) {
    using enum Composition::Calls;
    if (plan == InTurn) return index % 2 == 1 ? random.pick(fillers) : index / 2 % count;
    if (index <= calls / 2) return random.pick(fillers);
    if (plan == FillThenAll || fillers.size() == count) return random.below(count);
    // The last methods go first, since those that only look are usually listed after those that take away.
    const std::size_t others = count - fillers.size();
    std::size_t method =
        plan == FillThenEach ? (calls - index) * others / (calls - calls / 2) : random.below(others);
    for (const std::size_t filler : fillers) method += filler <= method ? 1 : 0;
    return method;
}

std::vector<std::size_t> filling_methods(const Skeleton& skeleton, const History& history) {
    std::vector<std::size_t> fillers;
    std::size_t widest = 0;
    const auto parameters = [&](std::size_t method) {
        return skeleton.scopes()[1 + method].parameters.size();
    };
    for (std::size_t method = 0; method + 1 < skeleton.scopes().size(); ++method) {
        if (history.is_awaited(1 + method)) fillers.push_back(method);
        if (parameters(method) > parameters(widest)) widest = method;
    }
    return fillers.empty() ? std::vector{widest} : fillers;
}

}  // namespace gridjudge
