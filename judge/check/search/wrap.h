// An answer that grows with the input, and is reduced by a modulus, starts again from 0 at some length. Only
// there does a total that was reduced too early, or never, differ from the right one by its sign.
#pragma once

#include <functional>
#include <optional>
#include <span>

#include "value/value.h"

namespace gridjudge {

// The first that is a large prime, other than the greatest `int`.
std::optional<Cell> modulus_among(std::span<const Cell> constants);

// Nothing for a length that gives no allowed input.
using AnswerAtLength = std::function<std::optional<Cell>(int)>;

// The last length before the answer first falls back, of up to `longest`.
std::optional<int> length_before_wrap(const AnswerAtLength& answer_at, int longest, Cell modulus);

}  // namespace gridjudge
