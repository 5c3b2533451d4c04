// What a program that traces itself says of one case: a TraceHead, its BlockCounts, and its Comparisons.
#pragma once

#include <cstdint>

namespace gridjudge::wire {

// A site is a place in the program: the offset of the instruction after a hook's call, in these units.
inline constexpr std::uint32_t site_bytes = 4;
inline constexpr std::uint32_t site_count = 1 << 22;

// A process's first case may take this much more work than the limit, for tables that are filled once.
inline constexpr std::uint64_t work_for_tables = 10'000'000;

inline std::uint64_t distance(std::int64_t left, std::int64_t right) {
    const std::uint64_t difference = static_cast<std::uint64_t>(left) - static_cast<std::uint64_t>(right);
    return left < right ? -difference : difference;
}

struct TraceHead {
    std::uint64_t work;  // how many blocks ran
    std::uint32_t blocks;
    std::uint32_t comparisons;
};

struct BlockCount {
    std::uint32_t site;
    std::uint32_t count;
};

// The closest operands that differed at one site, or equal ones if none did.
struct Comparison {
    std::uint32_t site;
    std::uint32_t met;  // 1 if they were ever equal
    std::int64_t left;
    std::int64_t right;

    std::uint64_t distance() const { return wire::distance(left, right); }
};

}  // namespace gridjudge::wire
