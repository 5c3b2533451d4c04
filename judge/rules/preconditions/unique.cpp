// unique(X): no two elements of X are equal.
#include <algorithm>
#include <set>

#include "rules/precondition.h"

namespace gridjudge {
namespace {

auto row_address_order(const Operands& x) {
    return [&row = x.rule.left.type.element()](const Value* a, const Value* b) {
        return sorts_before(row, *a, *b);
    };
}

bool has_no_repeats(const Operands& x) {
    if (!x.has_rows()) {
        std::vector<Number> numbers = x.numbers;
        std::ranges::sort(numbers);
        return std::ranges::adjacent_find(numbers) == numbers.end();
    }
    std::vector<const Value*> rows;
    rows.reserve(x.sequence->size());
    for (const Value& row : x.sequence->items) rows.push_back(&row);
    std::ranges::sort(rows, row_address_order(x));
    return std::ranges::adjacent_find(rows, [](const Value* a, const Value* b) { return *a == *b; }) ==
           rows.end();
}

std::vector<Rule> no_longer_than_its_values(const Rule& rule, Number values) {
    if (!rule.left.type.is_flat()) return {};
    return {{Rule::Test::LessEqual,
             {.op = Expression::Op::Length, .operands = {rule.left}},
             {.constant = values}}};
}

// The first time, repeated rows are drawn again; after that, dropped.
bool replace_repeats(Operands& x, const Mending& mending) {
    if (!x.has_rows()) return make_distinct(mending.random, mending.domain({}), x.numbers);
    std::set<const Value*, decltype(row_address_order(x))> seen(row_address_order(x));
    const int tries = mending.again ? 0 : 4;
    std::vector<Value> kept;
    kept.reserve(x.sequence->size());
    for (Value& row : x.sequence->items) {
        for (int attempt = 0; attempt < tries && seen.contains(&row); ++attempt) mending.redraw(row);
        if (!seen.contains(&row)) seen.insert(&kept.emplace_back(std::move(row)));
    }
    x.sequence->items = std::move(kept);
    return true;
}

}  // namespace

extern const Precondition unique_precondition{
    .holds = has_no_repeats, .bounds = no_longer_than_its_values, .mend = replace_repeats};

}  // namespace gridjudge
