#include "rules/patterns/speller.h"

#include "rules/evaluation.h"

namespace gridjudge::patterns {
namespace {

constexpr std::size_t most_table_bits = 50'000'000;

}  // namespace

Speller::Speller(std::shared_ptr<const Automaton> automaton, const Domain& alphabet)
    : automaton_(std::move(automaton)),
      letters_(automaton_->next[0].size()),
      finishers_{automaton_->accepts},
      known_{{automaton_->accepts, 0}} {
    for (const Cell letter : alphabet.plainest(256)) letters_[group_of(letter)].push_back(letter);
}

const std::vector<bool>& Speller::finishers(std::size_t letters) {
    const std::vector<std::vector<int>>& next = automaton_->next;
    while (letters >= finishers_.size() && !cycle_start_) {
        if (finishers_.size() * next.size() > most_table_bits) throw Work::Exhausted();
        std::vector<bool> earlier(next.size());
        for (std::size_t state = 0; state < next.size(); ++state) {
            for (std::size_t group = 0; group < letters_.size() && !earlier[state]; ++group) {
                const int to = next[state][group];
                earlier[state] = to != Automaton::dead && !letters_[group].empty() && finishers_.back()[to];
            }
        }
        if (const auto [known, is_new] = known_.try_emplace(earlier, finishers_.size()); is_new) {
            finishers_.push_back(std::move(earlier));
        } else {
            cycle_start_ = known->second;
        }
    }
    if (letters < finishers_.size()) return finishers_[letters];
    return finishers_[*cycle_start_ + (letters - *cycle_start_) % (finishers_.size() - *cycle_start_)];
}

std::optional<std::size_t> Speller::nearest_length(std::size_t length) {
    for (std::size_t shorter = length + 1; shorter-- > 1;) {
        if (finishers(shorter)[0]) return shorter;
    }
    if (length == 0 && finishers(0)[0]) return 0;
    for (std::size_t longer = length; longer <= length + automaton_->next.size(); ++longer) {
        if (finishers(longer)[0]) return longer;
    }
    return finishers(0)[0] ? std::optional<std::size_t>(0) : std::nullopt;
}

std::vector<int> Speller::spell(std::size_t length, const Pick& pick) {
    std::vector<int> spelt;
    std::vector<int> groups;
    for (int state = 0; spelt.size() < length;) {
        const std::vector<bool>& finishing = finishers(length - spelt.size() - 1);
        const std::vector<int>& next = automaton_->next[state];
        groups.clear();
        for (int group = 0; group < std::ssize(next); ++group) {
            if (next[group] != Automaton::dead && !letters_[group].empty() && finishing[next[group]])
                groups.push_back(group);
        }
        state = next[spelt.emplace_back(pick(spelt.size(), groups))];
    }
    return spelt;
}

}  // namespace gridjudge::patterns
