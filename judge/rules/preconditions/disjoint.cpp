// disjoint(X) and disjoint(X, touching): X's rows begin with the two ends of intervals that do not overlap.
// disjoint(X, boxes) is in rules/boxes.
#include <algorithm>

#include "rules/boxes/boxes.h"
#include "rules/operands.h"
#include "rules/order.h"

namespace gridjudge {
namespace {

constexpr std::array<Shape, 1> interval_shapes{{{"packed", 2}}};

void read_intervals(ExpressionReader& in, Rule& rule) {
    rule.left = read_place(in, "a list of intervals", [](const Type& type) {
        return type.is_grid() && type.element().kind == Kind::Vector;
    });
    if (!accept_option(in, "boxes")) {
        rule.details = accept_option(in, "touching");
    } else if (rule.left.type.leaf().traits().integer) {
        rule.precondition = &disjoint_boxes;
    } else {
        in.fail("a box's coordinates are integers");
    }
}

bool may_touch(const Rule& rule) {
    return std::any_cast<bool>(rule.details);
}

bool has_ends(const Operands& x) {
    return std::ranges::all_of(x.sequence->items, [](const Value& row) { return row.size() >= 2; });
}

Number end_of(const Operands& x, std::size_t row, std::size_t end) {
    return to_number(x.rule.left.type.leaf().kind, x.sequence->items[row].cells[end]);
}

std::vector<std::size_t> rows_by_start(const Operands& x) {
    std::vector<std::size_t> rows = positions_by_rank(std::vector<Number>(x.sequence->size()));
    std::ranges::stable_sort(
        rows, {}, [&](std::size_t row) { return std::pair(end_of(x, row, 0), end_of(x, row, 1)); });
    return rows;
}

std::string overlap_in(const Operands& x) {
    if (!has_ends(x)) return "an interval lacks an end";
    const std::vector<std::size_t> rows = rows_by_start(x);
    for (std::size_t i = 0; i < rows.size(); ++i) {
        if (end_of(x, rows[i], 0) > end_of(x, rows[i], 1))
            return fmt::format("interval {} ends before it starts", rows[i]);
        const Number gap = i == 0 ? 1 : end_of(x, rows[i], 0) - end_of(x, rows[i - 1], 1);
        if (gap < 0 || (gap == 0 && !may_touch(x.rule)))
            return fmt::format("intervals {} and {} overlap", rows[i - 1], rows[i]);
    }
    return "";
}

// Whether each of the ends, from left to right, must be below the next.
std::function<bool(std::size_t)> strictness_of(const Rule& rule, std::span<const Rule> rules) {
    const bool long_ones = column_test(rules, rule.left, 0, 1) == Rule::Test::Less;
    return
        [long_ones, apart = !may_touch(rule)](std::size_t end) { return end % 2 == 0 ? long_ones : apart; };
}

// The range that both columns share, and beyond it what only the first start or the last end may take.
Domain domain_of_ends(const Mending& mending) {
    const Domain starts = mending.domain(0);
    const Domain ends = mending.domain(1);
    if (starts.empty() || ends.empty()) return starts.empty() ? starts : ends;
    const Kind kind = starts.kind();
    return {kind, {to_number(kind, starts.at(0)), to_number(kind, ends.at(ends.last()))}, {}};
}

void store_ends(const Operands& x, const std::vector<std::size_t>& rows, const std::vector<Number>& ends) {
    for (std::size_t i = 0; i < ends.size(); ++i)
        x.sequence->items[rows[i / 2]].cells[i % 2] = to_cell(x.rule.left.type.leaf().kind, ends[i]);
}

// The same ends are dealt out again from left to right. Intervals for which there is no room are dropped.
bool pull_apart(Operands& x, Mending& mending) {
    if (!has_ends(x)) return false;
    const Domain domain = domain_of_ends(mending);
    const auto strict = strictness_of(x.rule, mending.rules);
    const Number each = (strict(0) ? 1 : 0) + (strict(1) ? 1 : 0);
    const Number room =
        (static_cast<Number>(domain.last()) + (strict(1) ? 1 : 0)) / std::max<Number>(each, 1);
    if (each > 0 && room < static_cast<Number>(x.sequence->size()))
        x.sequence->items.resize(static_cast<std::size_t>(room));
    std::vector<Number> ends;
    ends.reserve(2 * x.sequence->size());
    for (std::size_t i = 0; i < 2 * x.sequence->size(); ++i) ends.push_back(end_of(x, i / 2, i % 2));
    std::ranges::sort(ends);
    if (!separate(domain, ends, strict)) return false;
    store_ends(x, rows_by_start(x), ends);
    return true;
}

// As short and as close as they may be, from left to right or the other way.
void construct_packed(Operands& x, Mending& mending) {
    const Domain domain = domain_of_ends(mending);
    if (mending.manner.shape != interval_shapes[0].name || !has_ends(x) || domain.empty()) return;
    for (Value& row : x.sequence->items) row.cells[0] = row.cells[1] = domain.at(0);
    if (pull_apart(x, mending) && mending.manner.variation % 2 == 1) std::ranges::reverse(x.sequence->items);
}

bool enumerate_intervals(Operands& x, Mending& mending, const Shaping::Chooser& choose) {
    std::vector<Number> ends(2 * x.sequence->size());
    if (!has_ends(x) ||
        !choose_rising(domain_of_ends(mending), choose, ends, strictness_of(x.rule, mending.rules)))
        return false;
    store_ends(x, positions_by_rank(std::vector<Number>(x.sequence->size())), ends);
    return true;
}

}  // namespace

extern const Precondition disjoint_precondition{
    .read = read_intervals,
    .holds = [](const Operands& x) { return overlap_in(x).empty(); },
    .explain = overlap_in,
    .bounds = [](const Rule& rule, std::span<const Rule> rules,
                 Number) { return width_bounds(rule.left, 2, rules); },
    .mend = pull_apart,
    .construct = construct_packed,
    .shapes = interval_shapes,
    .enumerate = enumerate_intervals,
    .plural = "rising intervals",
};

}  // namespace gridjudge
