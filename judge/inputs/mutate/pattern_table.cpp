#include <algorithm>
#include <cmath>

#include "inputs/mutate/patterns.h"
#include "inputs/mutate/stretch.h"

namespace gridjudge {
namespace {

// Each value of one column is paired with several of the other: as edges, these are chains, ladders, layers,
// stars and trees; as intervals, they touch, overlap or nest. It ends the table where the values run out.
std::string link_columns(Random& random, const Argument& table) {
    std::vector<Value>& rows = table.value.items;
    const Domain from = table.domain(0);
    const Domain to = table.domain(1);
    const auto root = static_cast<std::size_t>(std::sqrt(rows.size()));
    const auto degree = random.pick<std::size_t>({1, 2, 2, 3, root, rows.size()});
    const int form = random.below(4);
    const bool backwards = random.one_in(2);
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const std::size_t source = i / degree;
        const std::array<std::size_t, 4> first_targets{source + 1, (source / degree + 1) * degree,
                                                       source * degree + 1, rows.size() - source};
        const std::size_t target = first_targets.at(form) + i % degree;
        if (target > to.last() && i > 0) {
            rows.resize(i);
            break;
        }
        rows[i].cells[backwards ? 1 : 0] = shifted(from, from.at(0), source);
        rows[i].cells[backwards ? 0 : 1] = shifted(from, from.at(0), target);
    }
    return "linked rows";
}

std::string reorder_rows(Random& random, std::vector<Value>& rows) {
    const Stretch stretch = pick_stretch(random, rows.size());
    std::span<Value> part = std::span(rows).subspan(stretch.first, stretch.size);
    switch (random.below(4)) {
        case 0: std::ranges::reverse(part); return "reverse";
        case 1: std::ranges::sort(part, {}, &Value::cells); return "sort";
        case 2: std::ranges::fill(part.subspan(1), part[0]); return "fill";
        default: random.shuffle(part); return "shuffle";
    }
}

}  // namespace

std::string pattern_table(Random& random, const Argument& table) {
    std::vector<Value>& rows = table.value.items;
    const std::size_t width = rows[0].size();
    for (std::size_t column = 0; column < width; ++column) {
        if (table.domain(column).empty()) return "";
    }
    const int choice = random.below(8);
    if (choice < 2) return reorder_rows(random, rows);
    if (choice < 4 && width > 1) return link_columns(random, table);
    const std::size_t column = random.below(width);
    const Domain domain = table.domain(column);
    if (choice < 5 && width > 1) {
        const std::size_t source = (column + 1 + random.below(width - 1)) % width;
        const auto gap = random.pick<Number>({1, 2, static_cast<Number>(rows.size()) / 2});
        const Number offset = column > source ? gap : -gap;
        for (Value& row : rows) row.cells[column] = shifted(domain, row.cells[source], offset);
        return "offset column";
    }
    std::vector<Cell> cells(rows.size());
    for (std::size_t i = 0; i < rows.size(); ++i) cells[i] = rows[i].cells[column];
    std::string name = pattern_line(random, domain, cells);
    for (std::size_t i = 0; i < rows.size(); ++i) rows[i].cells[column] = cells[i];
    return name;
}

}  // namespace gridjudge
