// Draws from numbered outcomes, and the tallies in which a skew among them would show.
#pragma once

#include "gridjudge/laws/skew.h"

namespace gridjudge::laws {

// Fewer draws show no skew, so they are not worth a tally.
inline constexpr std::size_t fewest_draws = 16;

struct Pool {
    std::uint64_t size = 0;
    std::function<std::string(std::uint64_t)> name;
    std::vector<double> weights;  // empty if the outcomes are equally likely
    double units = 0;  // among which a solution may choose, if they are more than the weights add up to
    bool independent = true;  // otherwise the draws are without replacement

    double weight_of(std::uint64_t first, std::uint64_t last) const {
        if (weights.empty()) return static_cast<double>(last - first);
        return std::accumulate(weights.data() + first, weights.data() + last, 0.0);
    }
};

// Where each of at most `most` runs of outcomes ends. They have about the same weight.
inline std::vector<std::uint64_t> run_ends(const Pool& pool, std::uint64_t most) {
    std::vector<std::uint64_t> ends;
    if (pool.weights.empty() || pool.size <= most) {
        ends.resize(std::min(most, pool.size));
        for (std::size_t i = 0; i < ends.size(); ++i)
            ends[i] = static_cast<std::uint64_t>(static_cast<__uint128_t>(pool.size) * (i + 1) / ends.size());
        return ends;
    }
    const double share = pool.weight_of(0, pool.size) / static_cast<double>(most);
    double weight = 0;
    for (std::uint64_t i = 0; i + 1 < pool.size && ends.size() + 1 < most; ++i) {
        weight += pool.weights[i];
        if (weight >= share * static_cast<double>(ends.size() + 1)) ends.push_back(i + 1);
    }
    ends.push_back(pool.size);
    return ends;
}

// With no draws yet. It refers to both arguments.
inline Tally tally_of_runs(const Pool& pool, const std::vector<std::uint64_t>& ends) {
    const double total = pool.weight_of(0, pool.size);
    Tally tally{std::vector<double>(ends.size()), std::vector<std::uint64_t>(ends.size()), nullptr,
                margin_for(std::max(total, pool.units))};
    for (std::size_t i = 0; i < ends.size(); ++i)
        tally.chances[i] = pool.weight_of(i == 0 ? 0 : ends[i - 1], ends[i]) / total;
    tally.name = [&pool, &ends](std::size_t i) {
        const std::uint64_t first = i == 0 ? 0 : ends[i - 1];
        return first + 1 == ends[i] ? pool.name(first)
                                    : "one from " + pool.name(first) + " to " + pool.name(ends[i] - 1);
    };
    return tally;
}

// Looks at the outcomes finely and coarsely, and then at what follows each coarse class, where taking turns
// shows.
inline Skew find_skew(const Pool& pool, const std::vector<std::uint64_t>& drawn, Risk risk) {
    constexpr std::uint64_t fine = 128;
    constexpr std::uint64_t coarse = 8;
    if (drawn.size() < fewest_draws || pool.size < 2) return std::nullopt;
    risk = risk.among(3);
    std::vector<std::uint64_t> ends;
    const auto run_of = [&](std::uint64_t outcome) {
        return static_cast<std::size_t>(std::upper_bound(ends.begin(), ends.end(), outcome) - ends.begin());
    };
    for (const std::uint64_t most : {pool.size <= fine ? fine : coarse, pool.size <= fine ? coarse : fine}) {
        ends = run_ends(pool, most);
        Tally tally = tally_of_runs(pool, ends);
        for (const std::uint64_t outcome : drawn) ++tally.counts[run_of(outcome)];
        if (Skew skew = find_skew(tally, risk)) return skew;
    }
    if (!pool.independent) return std::nullopt;
    ends = run_ends(pool, coarse);
    std::vector<Tally> after(ends.size(), tally_of_runs(pool, ends));
    for (std::size_t i = 1; i < drawn.size(); ++i) ++after[run_of(drawn[i - 1])].counts[run_of(drawn[i])];
    for (std::size_t i = 0; i < after.size(); ++i) {
        if (const Skew skew = find_skew(after[i], risk.among(coarse)))
            return "right after " + after[i].name(i) + ", " + *skew;
    }
    return std::nullopt;
}

}  // namespace gridjudge::laws
