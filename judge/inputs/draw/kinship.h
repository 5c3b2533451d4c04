// One sequence made from another. Two that are drawn apart have next to nothing in common, so whatever
// compares them gives up at once.
#pragma once

#include "inputs/draw/profile.h"

namespace gridjudge {

struct Kinship {
    // Of the source, cut or filled up to a length that is allowed. A Renaming swaps two values throughout. A
    // Staircase is its prefixes, longer from row to row, and Tiles are the source over and over.
    enum class Tie : std::uint8_t {
        None,
        Copy,
        Reversal,
        Rotation,
        Permutation,
        Renaming,
        Piece,
        Suffix,
        Subsequence,
        Staircase,
        Tiles,
    };

    Tie tie = Tie::None;
    Flaw flaw = Flaw::None;
    bool halved = false;  // at most half as long as the source, where that is allowed
};

// One call's arguments, whose lengths and scalars the ranges were fixed to.
struct DrawnCall {
    const Model& model;
    const std::vector<Range>& ranges;
    std::span<const Value> inherited;
    std::vector<Value>& arguments;
};

// Whether some argument can be made from another, or some word of a list from another.
bool has_kin(const Model& model);

// Makes all that can be made from the argument with the longest row.
void make_all_akin(const DrawnCall& call, const Kinship& kinship, Random& random);

// Remembers sequences from one call of an input to the next.
class Relatives {
public:
    // No row is made longer than `size`, unless it was so already.
    explicit Relatives(int size) : size_(static_cast<std::size_t>(size)) {}

    // Makes an argument, or some of its rows, from another argument, from its own rows or from an earlier
    // call's.
    void make_some_akin(const DrawnCall& call, Random& random);

private:
    std::size_t size_;
    std::map<Kind, std::vector<std::vector<Cell>>> earlier_;
};

}  // namespace gridjudge
