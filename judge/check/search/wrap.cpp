#include "check/search/wrap.h"

#include <algorithm>

namespace gridjudge {
namespace {

bool is_large_prime(Cell number) {
    if (number < 1'000'000 || number >= INT32_MAX) return false;
    for (Cell factor = 2; factor * factor <= number; ++factor) {
        if (number % factor == 0) return false;
    }
    return true;
}

}  // namespace

std::optional<Cell> modulus_among(std::span<const Cell> constants) {
    const auto prime = std::ranges::find_if(constants, is_large_prime);
    return prime == constants.end() ? std::nullopt : std::optional(*prime);
}

// It lengthens by a quarter until the answer has fallen, and then bisects. An answer may dip a little by
// itself.
std::optional<int> length_before_wrap(const AnswerAtLength& answer_at, int longest, Cell modulus) {
    int before = 0;
    Cell reached = 0;
    std::optional<int> after;
    while (before + 1 < after.value_or(longest + 1)) {
        const int length = after ? (before + *after) / 2 : std::min(longest, before + 1 + before / 4);
        const Cell answer = answer_at(length).value_or(reached);
        if (reached > modulus / 2 && answer < reached - reached / 10) {
            after = length;
        } else {
            before = length;
            reached = answer;
        }
    }
    return after ? std::optional(before) : std::nullopt;
}

}  // namespace gridjudge
