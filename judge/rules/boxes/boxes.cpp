#include "rules/boxes/boxes.h"

#include <algorithm>
#include <numeric>

#include "rules/operands.h"

namespace gridjudge {
namespace boxes {

// From left to right. The boxes that the sweep line crosses are disjoint, so their bottoms order them.
std::vector<Clash> clashes_in(const std::vector<Value>& rows) {
    std::vector<std::size_t> order(rows.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t row) { return rows[row].cells[0]; });
    std::map<Cell, std::size_t> by_bottom;  // one that the line has passed goes when it is next met
    std::vector<Clash> clashes;
    for (const std::size_t row : order) {
        const std::vector<Cell>& box = rows[row].cells;
        std::optional<std::size_t> met;
        for (auto above = by_bottom.upper_bound(box[3]); !met && above != by_bottom.begin();) {
            const auto below = std::prev(above);
            const std::vector<Cell>& other = rows[below->second].cells;
            if (other[3] < box[1]) break;
            if (other[2] >= box[0]) {
                met = below->second;
            } else {
                by_bottom.erase(below);
            }
        }
        if (met) {
            clashes.push_back({row, *met});
        } else {
            by_bottom.emplace(box[1], row);
        }
    }
    return clashes;
}

namespace {

std::string fault_in_boxes(const Operands& x) {
    const std::vector<Value>& rows = x.sequence->items;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const std::vector<Cell>& box = rows[row].cells;
        if (box.size() < columns) return fmt::format("box {} has fewer than four coordinates", row);
        if (box[0] > box[2] || box[1] > box[3]) return fmt::format("box {} ends before it starts", row);
    }
    const std::vector<Clash> clashes = clashes_in(rows);
    if (clashes.empty()) return "";
    const auto [row, other] = clashes.front();
    return fmt::format("boxes {} and {} share the point ({}, {})", std::min(row, other), std::max(row, other),
                       rows[row].cells[0], std::max(rows[row].cells[1], rows[other].cells[1]));
}

}  // namespace
}  // namespace boxes

const Precondition disjoint_boxes{
    .holds = [](const Operands& x) { return boxes::fault_in_boxes(x).empty(); },
    .explain = boxes::fault_in_boxes,
    .bounds = [](const Rule& rule, std::span<const Rule> rules,
                 Number) { return width_bounds(rule.left, boxes::columns, rules); },
    .mend = boxes::mend_boxes,
    .construct = boxes::construct_boxes,
    .shapes = boxes::box_shapes,
    .enumerate = boxes::enumerate_boxes,
    .plural = "disjoint boxes",
};

}  // namespace gridjudge
