// A solution may go wrong on one symbol of a small alphabet, and on large inputs only. So some large inputs
// are run again in other symbols.
#pragma once

#include "check/specification.h"
#include "inputs/alphabet.h"

namespace gridjudge {

class Relabelling {
public:
    Relabelling(const Problem& problem, const InputSpace& space);

    // Large inputs, with their answers where those are known.
    void note(const Batch& batch);

    // Allowed inputs, one to a batch, without answers. Of the largest that were noted, the one with the
    // fewest symbols must owe its answer to them, so it comes in every shift of the alphabet; it is one whose
    // answer is not false, 0 or empty if there is such. If the answer is true or false, another with the
    // other answer is shifted until each symbol has been in one.
    void make(const std::function<void(Batch)>& take) const;

private:
    struct Noted {
        wire::Bytes input;
        Origin origin;
        Alphabet::Symbols symbols;
        bool blank = false;  // its answer
    };

    bool offer(const Noted& noted, std::size_t places, const std::function<void(Batch)>& take) const;

    const Problem& problem_;
    const InputSpace& space_;
    std::optional<Alphabet> alphabet_;
    std::vector<Noted> noted_;
};

}  // namespace gridjudge
