#include "check/search/extremes.h"

#include <algorithm>
#include <cmath>

namespace gridjudge {
namespace {

// It keeps the order of all 64-bit magnitudes but the nearest, in 32 bits.
std::uint32_t as_count(double magnitude) {
    return static_cast<std::uint32_t>(std::min(16 * std::sqrt(magnitude), 3e9 + std::sqrt(magnitude) / 4));
}

}  // namespace

bool Extremes::suits(const Type& answer) {
    return (answer.is_scalar() || (answer.kind == Kind::Vector && answer.is_flat())) &&
           answer.leaf().traits().integer;
}

bool Extremes::observe(std::size_t index, const Trace& trace) {
    if (trace.end != Trace::End::Returned) return false;
    Value answer;
    try {
        unpack(answer_, trace.answer, answer);
    } catch (const wire::Malformed&) {
        return false;
    }
    answer.cells.push_back(answer.scalar);
    const auto [least, greatest] = std::ranges::minmax(answer.cells);
    const std::uint32_t up = as_count(std::max(0.0, static_cast<double>(greatest)));
    const std::uint32_t down = as_count(std::max(0.0, -static_cast<double>(least)));
    return Slowness::observe(index, {.work = up, .blocks = {{0, up}, {1, down}}});
}

}  // namespace gridjudge
