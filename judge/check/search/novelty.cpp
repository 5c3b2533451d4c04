#include "check/search/novelty.h"

#include <algorithm>
#include <bit>

namespace gridjudge {
namespace {

constexpr std::size_t most_misses = 24;

// Small counts differ one by one, since a loop may be capped at any of them; then by doubling, up to a point.
std::uint16_t class_of(std::uint32_t count) {
    const auto rank = count <= 10 ? count : std::min<std::uint32_t>(7 + std::bit_width(count), 15);
    return static_cast<std::uint16_t>(1U << rank);
}

}  // namespace

Frames Novelty::propose(std::size_t count) {
    if (rounds_++ == 0) return proposed_;
    if (kept_.empty()) return {};
    std::vector<InputSpace::Edit> edits;
    edits.reserve(count);
    while (edits.size() < count) {
        const Kept& parent = pick_parent();
        edits.push_back(
            {parent.input, kept_[random_.below(kept_.size())].input, {parent.misses, constants_}});
    }
    return proposed_ = space_.edit(edits, size_, random_);
}

// One that is nearest to meeting a comparison, or the cheaper of an old and a recent one.
const Novelty::Kept& Novelty::pick_parent() {
    if (!unmet_.empty() && random_.one_in(3)) return kept_[closest_[random_.pick(unmet_)].kept];
    const Kept& any = kept_[random_.below(kept_.size())];
    const Kept& recent = kept_[random_.between(kept_.size() * 3 / 4, kept_.size() - 1)];
    return random_.one_in(3) || recent.work < any.work ? recent : any;
}

bool Novelty::observe(std::size_t index, const Trace& trace) {
    if (trace.end != Trace::End::Returned) return false;
    bool is_new = note_comparisons(trace);
    for (const wire::BlockCount& block : trace.blocks) {
        std::uint16_t& seen = count_classes_[block.site];
        is_new |= (seen & class_of(block.count)) == 0;
        seen |= class_of(block.count);
    }
    if (is_new) kept_.push_back({wire::Bytes(proposed_[index]), trace.work, misses_in(trace)});
    return is_new;
}

bool Novelty::note_comparisons(const Trace& trace) {
    bool nearer = false;
    for (const wire::Comparison& comparison : trace.comparisons) {
        const auto [known, is_first] = closest_.try_emplace(comparison.site);
        const std::uint64_t best = known->second.distance;
        const std::uint64_t distance = comparison.met != 0 ? 0 : comparison.distance();
        if (!is_first && distance >= best - best / 8) continue;
        known->second = {distance, kept_.size()};
        nearer = true;
        if (distance == 0) {
            std::erase(unmet_, comparison.site);
        } else if (is_first) {
            unmet_.push_back(comparison.site);
        }
    }
    return nearer;
}

// All that have never been met, and a few of the others. Either operand may be the one from the input.
std::vector<Hints::Miss> Novelty::misses_in(const Trace& trace) {
    std::vector<Hints::Miss> misses;
    for (const wire::Comparison& comparison : trace.comparisons) {
        if (comparison.left == comparison.right) continue;
        if (closest_[comparison.site].distance == 0 && random_.below(trace.comparisons.size()) > 1) continue;
        misses.push_back({comparison.left, comparison.right});
        misses.push_back({comparison.right, comparison.left});
    }
    random_.shuffle(misses);
    misses.resize(std::min(misses.size(), most_misses));
    return misses;
}

}  // namespace gridjudge
