#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace gridjudge {

std::uint64_t hash_of(std::string_view bytes);

// A 128-bit digest of a sequence of parts, in which the boundaries between parts count.
class Digest {
public:
    Digest& add(std::string_view part);
    Digest& add(std::uint64_t number) { return add(std::to_string(number)); }

    std::string hex() const;

private:
    std::string parts_;  // each part's own digest
};

}  // namespace gridjudge
