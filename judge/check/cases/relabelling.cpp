#include "check/cases/relabelling.h"

#include <algorithm>
#include <numeric>

namespace gridjudge {
namespace {

constexpr std::size_t most_relabelled_bytes = 1'100'000;  // of one input

bool is_blank_answer(std::string_view answer) {
    return answer.find_first_not_of('\0') == std::string_view::npos ||
           answer.find_first_not_of('\xff') == std::string_view::npos;
}

}  // namespace

Relabelling::Relabelling(const Problem& problem, const InputSpace& space)
    : problem_(problem), space_(space), alphabet_(Alphabet::of(space.skeleton())) {}

void Relabelling::note(const Batch& batch) {
    for (std::size_t i = 0; i < batch.size() && alphabet_; ++i) {
        const std::string_view input = batch.inputs[i];
        if (input.size() > most_relabelled_bytes) continue;
        noted_.push_back({wire::Bytes(input), batch.origin(i),
                          alphabet_->used_in(unpack(problem_.input, input)),
                          is_blank_answer(batch.expected[i])});
    }
}

bool Relabelling::offer(const Noted& noted, std::size_t places,
                        const std::function<void(Batch)>& take) const {
    Batch batch;
    batch.add(pack(problem_.input, alphabet_->shifted(unpack(problem_.input, noted.input), places)),
              {noted.origin.name + ", relabelled", noted.origin.seed});
    const bool allowed = space_.admits(batch.inputs)[0];
    if (allowed) take(std::move(batch));
    return allowed;
}

void Relabelling::make(const std::function<void(Batch)>& take) const {
    std::size_t longest = 0;
    for (const Noted& noted : noted_) longest = std::max(longest, noted.input.size());
    std::vector<const Noted*> largest;
    for (const Noted& noted : noted_) {
        if (noted.input.size() * 10 >= longest * 9 && noted.symbols.any()) largest.push_back(&noted);
    }
    if (largest.empty()) return;
    std::ranges::stable_sort(largest, {},
                             [](const Noted* one) { return std::pair(one->blank, one->symbols.count()); });
    const Noted& simplest = *largest.front();
    for (std::size_t places = 1; places < alphabet_->size(); ++places) offer(simplest, places, take);

    const Noted& richest = *largest.back();
    if (problem_.output.kind != Kind::Bool || richest.blank == simplest.blank) return;
    Alphabet::Symbols seen;
    for (const Noted* noted : largest) seen |= noted->blank ? noted->symbols : Alphabet::Symbols{};
    std::vector<std::size_t> shifts(alphabet_->size() - 1);
    std::iota(shifts.begin(), shifts.end(), 1);
    const auto gain = [&](std::size_t places) {
        return (alphabet_->shifted(richest.symbols, places) & ~seen).count();
    };
    while (!shifts.empty()) {
        const auto best = std::ranges::max_element(shifts, {}, gain);
        if (gain(*best) == 0) return;
        if (offer(richest, *best, take)) seen |= alphabet_->shifted(richest.symbols, *best);
        shifts.erase(best);
    }
}

}  // namespace gridjudge
