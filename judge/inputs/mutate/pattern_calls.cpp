#include <algorithm>

#include "inputs/mutate/patterns.h"
#include "inputs/mutate/stretch.h"

namespace gridjudge {
namespace {

// A stretch of calls takes its methods from a short cycle, and its arguments from the calls that there were.
std::string cycle_methods(const Skeleton& skeleton, Random& random, std::span<Value> calls) {
    const Stretch stretch = pick_stretch(random, calls.size());
    const bool same_arguments = random.one_in(3);
    std::vector<std::vector<Value>> cycle(random.pick<std::size_t>({1, 1, 2, 2, 3}));
    for (std::vector<Value>& like : cycle) {
        const auto method = random.between<Cell>(1, std::ssize(skeleton.models()) - 1);
        std::ranges::copy_if(calls, std::back_inserter(like),
                             [&](const Value& call) { return call.scalar == method; });
        if (like.empty()) return "";
    }
    for (std::size_t i = 0; i < stretch.size; ++i) {
        const std::vector<Value>& like = cycle[i % cycle.size()];
        calls[stretch.first + i] = like[same_arguments ? 0 : i / cycle.size() % like.size()];
    }
    return "cycle of calls";
}

// One argument of one method, from call to call.
std::string pattern_argument(const Skeleton& skeleton, Random& random, int size, Value& input) {
    const auto method = random.between<Cell>(1, std::ssize(skeleton.models()) - 1);
    std::vector<Value*> calls;
    for (Value& call : input.items) {
        if (call.scalar == method && !call.items.empty()) calls.push_back(&call);
    }
    if (calls.empty()) return "";
    const std::size_t index = random.below(calls[0]->items.size());
    const Argument first(skeleton, input, *calls[0], index, size);
    const Domain domain = first.domain();
    if (domain.empty()) return "";
    if (first.type().is_scalar()) {
        std::vector<Cell> cells(calls.size());
        for (std::size_t i = 0; i < calls.size(); ++i) cells[i] = calls[i]->items[index].scalar;
        std::string name = pattern_line(random, domain, cells);
        for (std::size_t i = 0; i < calls.size(); ++i) calls[i]->items[index].scalar = cells[i];
        return name;
    }
    if (!first.type().is_flat() || !first.is_plain_sequence()) return "";
    const std::uint64_t seed = random.bits();
    std::string name;
    for (Value* call : calls) {
        Random same(seed);
        std::vector<Cell>& cells = call->items[index].cells;
        if (!cells.empty()) name = pattern_line(same, domain, cells);
    }
    return name;
}

}  // namespace

std::string pattern_calls(const Skeleton& skeleton, Random& random, int size, Value& input) {
    if (input.items.size() < 2) return "";
    const std::span<Value> calls = std::span(input.items).subspan(1);
    const int choice = random.below(8);
    if (choice < 4) return cycle_methods(skeleton, random, calls);
    if (choice < 7) return pattern_argument(skeleton, random, size, input);
    const Stretch stretch = pick_stretch(random, calls.size());
    std::ranges::reverse(calls.subspan(stretch.first, stretch.size));
    return "reverse";
}

}  // namespace gridjudge
