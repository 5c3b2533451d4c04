// Writing strings of a given length that an automaton accepts.
#pragma once

#include <functional>
#include <map>
#include <memory>

#include "rules/domain.h"
#include "rules/patterns/automaton.h"

namespace gridjudge::patterns {

class Speller {
public:
    // Picks one of the groups that can stand at this position.
    using Pick = std::function<int(std::size_t position, const std::vector<int>& groups)>;

    Speller(std::shared_ptr<const Automaton> automaton, const Domain& alphabet);

    // The nearest length that some string has, looking downwards first and at the empty string last.
    std::optional<std::size_t> nearest_length(std::size_t length);

    // The group of each letter of a string of this length, which some string must have.
    std::vector<int> spell(std::size_t length, const Pick& pick);

    std::size_t group_count() const { return letters_.size(); }
    int group_of(Cell letter) const { return automaton_->group_of[static_cast<unsigned char>(letter)]; }
    // Those of the alphabet, plainest first.
    const std::vector<Cell>& letters(int group) const { return letters_[group]; }

private:
    // The states from which exactly so many letters can lead to a match.
    const std::vector<bool>& finishers(std::size_t letters);

    std::shared_ptr<const Automaton> automaton_;
    std::vector<std::vector<Cell>> letters_;
    // These repeat sooner or later, from `cycle_start_` on.
    std::vector<std::vector<bool>> finishers_;
    std::map<std::vector<bool>, std::size_t> known_;
    std::optional<std::size_t> cycle_start_;
};

}  // namespace gridjudge::patterns
