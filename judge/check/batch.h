// Inputs with their expected answers and origins.
#pragma once

#include "value/packed.h"

namespace gridjudge {

struct Batch {
    Frames inputs;
    Frames expected;  // one per input; an empty frame where the answer is not known
    std::vector<std::pair<std::size_t, std::string>> origins;  // each holds up to that index
    std::vector<std::uint32_t> checked;                        // the inputs that the checked build runs too
    bool from_file = false;                                    // `expected` is not the reference's

    std::size_t size() const { return inputs.size(); }
    const std::string& origin(std::size_t index) const;

    // `expected` is left for the caller to fill.
    void add(const Frames& more, const std::string& origin);
    void add(std::string_view input, const std::string& origin);

    Batch select(const std::vector<std::uint32_t>& indices) const;

    wire::Bytes serialize() const;
    static Batch deserialize(std::string_view bytes);
};

}  // namespace gridjudge
