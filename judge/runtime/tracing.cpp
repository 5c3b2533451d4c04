// Counts the blocks and notes the comparisons of the traced build, through SanitizerCoverage. Other builds
// never call the hooks. A solution's threads may race here, which blurs a trace but stays within its arrays.
#include <algorithm>
#include <cstring>
#include <utility>

#include "gridjudge/trace.h"
#include "state.h"

extern "C" const char __executable_start[];  // NOLINT(bugprone-reserved-identifier): the linker defines it

namespace gridjudge::driver {
namespace {

constexpr std::uint32_t most_blocks = 1 << 15;
constexpr std::uint32_t most_comparisons = 1 << 10;

// By site: how often a block ran in this case, or a comparison's place in `comparisons`, from 1.
std::uint32_t by_site[wire::site_count];
std::uint32_t blocks[most_blocks];
std::uint32_t block_count = 0;
wire::Comparison comparisons[most_comparisons];
std::uint32_t comparison_count = 0;
std::uint64_t work = 0;
std::uint64_t work_limit = UINT64_MAX;
std::uint64_t first_allowance = wire::work_for_tables;
bool comparing = false;

std::uint32_t site_of(const void* return_address) {
    const auto offset = reinterpret_cast<std::uintptr_t>(return_address) -
                        reinterpret_cast<std::uintptr_t>(__executable_start);
    return static_cast<std::uint32_t>(offset / wire::site_bytes % wire::site_count);
}

void note_comparison(const void* return_address, std::int64_t left, std::int64_t right) {
    if (!comparing) return;
    const std::uint32_t site = site_of(return_address);
    if (by_site[site] == 0) {
        const std::uint32_t free = comparison_count;
        if (free >= most_comparisons) return;
        comparisons[free] = {.site = site, .met = 0, .left = left, .right = right};
        by_site[site] = comparison_count = free + 1;
    }
    wire::Comparison& known = comparisons[(by_site[site] - 1) % most_comparisons];
    if (left == right) {
        known.met = 1;
    } else if (known.left == known.right || wire::distance(left, right) < known.distance()) {
        known.left = left;
        known.right = right;
    }
}

void count_block(const void* return_address) {
    const std::uint32_t site = site_of(return_address);
    if (by_site[site]++ == 0) {
        const std::uint32_t free = block_count;
        if (free < most_blocks) {
            blocks[free] = site;
            block_count = free + 1;
        }
    }
    if (++work <= work_limit) return;
    work_limit = UINT64_MAX;
    finish_trace();
    stop(wire::Stop::TooSlow);
}

}  // namespace

void begin_trace() {
    work = 0;
    comparing = control->work_limit != 0;
    work_limit = comparing ? control->work_limit + std::exchange(first_allowance, 0) : UINT64_MAX;
}

bool finish_trace() {
    if (!comparing) return true;
    constexpr std::size_t most_bytes = sizeof(wire::Count) + sizeof(wire::TraceHead) +
                                       most_blocks * sizeof(wire::BlockCount) + sizeof comparisons;
    char* const frame = reinterpret_cast<char*>(control) + wire::trace_offset + control->trace_bytes;
    char* end = frame + sizeof(wire::Count);
    const auto put = [&](const auto& record) {
        std::memcpy(end, &record, sizeof record);
        end += sizeof record;
    };
    const wire::TraceHead head{work, block_count, comparison_count};
    put(head);
    for (std::uint32_t i = 0; i < head.blocks; ++i) {
        put(wire::BlockCount{blocks[i], by_site[blocks[i]]});
        by_site[blocks[i]] = 0;
    }
    for (std::uint32_t i = 0; i < head.comparisons; ++i) {
        put(comparisons[i]);
        by_site[comparisons[i].site] = 0;
    }
    block_count = comparison_count = 0;
    const auto size = static_cast<wire::Count>(end - frame - sizeof(wire::Count));
    std::memcpy(frame, &size, sizeof size);
    control->trace_bytes += sizeof size + size;
    return control->trace_bytes + most_bytes <= wire::trace_capacity;
}

}  // namespace gridjudge::driver

// NOLINTBEGIN(bugprone-reserved-identifier): the compilers choose these names
#define GRIDJUDGE_COMPARISON_HOOKS(bytes, Type)                                       \
    void __sanitizer_cov_trace_cmp##bytes(Type left, Type right) {                    \
        gridjudge::driver::note_comparison(__builtin_return_address(0), left, right); \
    }                                                                                 \
    void __sanitizer_cov_trace_const_cmp##bytes(Type left, Type right) {              \
        gridjudge::driver::note_comparison(__builtin_return_address(0), left, right); \
    }

extern "C" {

void __sanitizer_cov_trace_pc() {
    gridjudge::driver::count_block(__builtin_return_address(0));
}

GRIDJUDGE_COMPARISON_HOOKS(1, std::uint8_t)
GRIDJUDGE_COMPARISON_HOOKS(2, std::uint16_t)
GRIDJUDGE_COMPARISON_HOOKS(4, std::int32_t)
GRIDJUDGE_COMPARISON_HOOKS(8, std::int64_t)

// A switch's labels are among the source's constants, and fractions seldom meet.
void __sanitizer_cov_trace_switch(std::uint64_t /*value*/, void* /*labels*/) {}
void __sanitizer_cov_trace_cmpf(float /*left*/, float /*right*/) {}
void __sanitizer_cov_trace_cmpd(double /*left*/, double /*right*/) {}
}
// NOLINTEND(bugprone-reserved-identifier)

#undef GRIDJUDGE_COMPARISON_HOOKS
