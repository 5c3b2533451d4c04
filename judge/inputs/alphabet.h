// The few symbols that an input's sequences are written in, such as the letters or the digits.
#pragma once

#include <bitset>

#include "inputs/model/skeleton.h"

namespace gridjudge {

class Alphabet {
public:
    // Fewer have a meaning each, and every input has them.
    static constexpr std::size_t least_symbols = 4;
    static constexpr std::size_t most_symbols = 36;
    // By their places in the alphabet.
    using Symbols = std::bitset<most_symbols>;

    // That of the first sequence that has one; a design class has none. `skeleton` must outlive it.
    static std::optional<Alphabet> of(const Skeleton& skeleton);

    std::size_t size() const { return symbols_.size(); }
    Symbols used_in(Value input) const;
    // Each symbol becomes the one so many places on, round the end, in every argument that is written in this
    // alphabet. The result may break a rule.
    Value shifted(Value input, std::size_t places) const;
    Symbols shifted(Symbols symbols, std::size_t places) const;

private:
    Alphabet(const Model& model, std::vector<Cell> symbols);

    void for_each_symbol(Value& input, const std::function<void(Cell& cell, std::size_t place)>& visit) const;

    const Model* model_;
    std::vector<Cell> symbols_;
    std::vector<std::size_t> written_in_it_;  // parameters
};

}  // namespace gridjudge
