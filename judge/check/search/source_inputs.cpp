#include "check/search/source_inputs.h"

#include <algorithm>
#include <numeric>

#include "check/search/guided_answers.h"
#include "inputs/suggested/suggested.h"

namespace gridjudge {
namespace {

constexpr double slow_language_effort = 40'000;
constexpr double reference_seconds_per_size = 0.25;

Batch smallest_first(const std::vector<Suggestion>& suggestions, std::uint64_t seed) {
    Batch batch;
    for (const auto& [reason, inputs] : suggestions) {
        std::vector<std::size_t> order(inputs.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, {}, [&frames = inputs](std::size_t i) { return frames[i].size(); });
        Frames sorted;
        for (const std::size_t i : order) sorted.add(inputs[i]);
        batch.add(sorted, {reason, seed});
    }
    return batch;
}

}  // namespace

std::vector<Batch> source_inputs(const Specification& specification, const GeneratedCases& generated,
                                 const Code& code, bool is_reference) {
    if (!generated.settings().generator.empty()) return {};
    const Constants constants = code.constants();
    SuggestionTerms terms{generated.settings().seed, generated.size()};
    if (code.is_in_slow_language()) terms.effort = slow_language_effort;
    std::vector<Batch> batches;
    std::optional<GuidedAnswers> answers;
    for (const auto suggest : {suggest_values, suggest_collisions, suggest_sizes, suggest_equal_sums}) {
        Batch batch = smallest_first(suggest(specification.space, constants, terms), terms.seed);
        if (batch.size() == 0) continue;
        if (!answers) answers.emplace(specification, generated, is_reference, reference_seconds_per_size);
        answers->complete(batch);
        if (batch.size() > 0) batches.push_back(std::move(batch));
    }
    return batches;
}

}  // namespace gridjudge
