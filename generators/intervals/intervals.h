// Lists of rows [start, end]. Blind draws of many intervals overlap almost everywhere; these choose how much.
#pragma once

#include <algorithm>
#include <vector>

#include "gridjudge/v1.h"

namespace gridjudge::intervals {

using v1::Random;
using Intervals = std::vector<std::vector<int>>;

// Every interval lies from `low` to `high`, and has end - start >= `shortest`.
struct Bounds {
    int low;
    int high;
    int shortest;

    int width() const { return high - low; }
};

// A part of `bounds`, at most `width` wide: at either end of it, or anywhere.
inline Bounds window(Random& random, Bounds bounds, int width) {
    width = std::min(width, bounds.width());
    const int last = bounds.high - width;
    const int low = random.pick({bounds.low, last, random.between(bounds.low, last)});
    return {low, low + width, bounds.shortest};
}

// In no order. A point is covered by anything from less than one interval, on average, to dozens.
inline Intervals scattered(Random& random, int count, Bounds bounds) {
    const Bounds part = window(random, bounds, random.pick({count + 2, 4 * count + 2, bounds.width()}));
    const int spacing = part.width() / std::max(1, count);
    const int longest = std::clamp(spacing * random.pick({1, 3, 8, 100}), part.shortest + 1, part.width());
    Intervals rows(count);
    for (auto& row : rows) {
        const int length = random.between(part.shortest, longest);
        const int start = random.between(part.low, part.high - length);
        row = {start, start + length};
    }
    return rows;
}

// In order, each starting at least `gap` after the end of the one before. They must fit in `bounds`.
inline Intervals apart(Random& random, int count, Bounds bounds, int gap) {
    const int pitch = bounds.shortest + gap;
    const int needed = std::max(0, count * pitch - gap);
    const Bounds part = window(random, bounds, needed + random.pick({0, count, 6 * count, bounds.width()}));
    std::vector<int> offsets(2 * count);
    for (int& offset : offsets) offset = random.between(part.low, part.high - needed);
    std::ranges::sort(offsets);
    Intervals rows(count);
    for (int i = 0; i < count; ++i) {
        rows[i] = {offsets[2 * i] + i * pitch, offsets[2 * i + 1] + i * pitch + bounds.shortest};
    }
    return rows;
}

// Each holds the next, and the first is all of `bounds`.
inline Intervals nested(int count, Bounds bounds) {
    Intervals rows(count);
    for (int i = 0; i < count; ++i) {
        const int margin = 1LL * i * (bounds.width() - bounds.shortest) / (2 * count);
        rows[i] = {bounds.low + margin, bounds.high - margin};
    }
    return rows;
}

// All of this length, with starts that rise evenly through `bounds`.
inline Intervals sliding(int count, Bounds bounds, int length) {
    Intervals rows(count);
    for (int i = 0; i < count; ++i) {
        const int start = bounds.low + 1LL * i * (bounds.width() - length) / std::max(1, count - 1);
        rows[i] = {start, start + length};
    }
    return rows;
}

// By turns shuffled, reversed and as given.
inline Intervals reordered(Random& random, Intervals rows, int turn) {
    if (turn % 3 == 0) random.shuffle(rows);
    if (turn % 3 == 1) std::ranges::reverse(rows);
    return rows;
}

// An end of one of `rows`, or a point beside it; anywhere in `bounds` if there are no rows.
inline int near_an_end(Random& random, const Intervals& rows, Bounds bounds) {
    if (rows.empty()) return random.between(bounds.low, bounds.high);
    const std::vector<int>& row = rows[random.below(rows.size())];
    const int end = row[random.below(2)];
    return std::clamp(end + random.between(-1, 1), bounds.low, bounds.high);
}

}  // namespace gridjudge::intervals
