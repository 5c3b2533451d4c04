#include "check/audit/mutant_set.h"

#include <algorithm>
#include <map>
#include <numeric>

#include "base/parallel.h"
#include "gridjudge/random.h"

namespace gridjudge {

std::vector<std::vector<std::size_t>> share_out(const std::vector<std::size_t>& sizes, std::size_t most,
                                                std::uint64_t seed) {
    std::vector<std::size_t> shares(sizes.size());
    std::size_t left = std::min(most, std::reduce(sizes.begin(), sizes.end()));
    for (std::size_t i = 0; left > 0; i = (i + 1) % sizes.size()) {
        if (shares[i] == sizes[i]) continue;
        ++shares[i];
        --left;
    }
    std::vector<std::vector<std::size_t>> chosen;
    for (std::size_t i = 0; i < sizes.size(); ++i) {
        std::vector<std::size_t>& numbers = chosen.emplace_back(sizes[i]);
        std::iota(numbers.begin(), numbers.end(), 0);
        shapes::Random(seed, i).shuffle(numbers);
        numbers.resize(shares[i]);
        std::ranges::sort(numbers);
    }
    return chosen;
}

MutantSet make_mutants(const Problem& problem, const std::vector<Solution>& solutions, std::size_t most,
                       std::uint64_t seed, const IsFaithful& is_faithful, unsigned jobs) {
    std::vector<std::shared_ptr<const Mutants>> sources;
    std::vector<std::size_t> sizes;
    for (const Solution& solution : solutions) {
        sources.push_back(solution.code->mutants());
        sizes.push_back(sources.back() ? sources.back()->size() : 0);
    }
    const std::vector<std::vector<std::size_t>> chosen = share_out(sizes, most, seed);

    std::vector<std::map<std::size_t, std::shared_ptr<const Code>>> stand_ins(solutions.size());
    parallel_for(solutions.size(), jobs, [&](std::size_t parent) {
        if (chosen[parent].empty()) return;
        for (const MutantFamily& family : sources[parent]->together(problem, chosen[parent])) {
            if (!is_faithful(parent, *family.unchanged)) continue;
            for (const auto& [number, code] : family.members) stand_ins[parent][number] = code;
        }
    });

    MutantSet set{.possible = std::reduce(sizes.begin(), sizes.end())};
    for (std::size_t parent = 0; parent < solutions.size(); ++parent) {
        for (const std::size_t number : chosen[parent])
            set.mutants.push_back({parent, sources[parent]->mutation(number), sources[parent]->alone(number),
                                   stand_ins[parent][number]});
    }
    return set;
}

}  // namespace gridjudge
