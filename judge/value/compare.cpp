#include "value/compare.h"

#include <algorithm>
#include <cmath>

namespace gridjudge {
namespace {

bool ordered_before(const Value& a, const Value& b) {
    if (a.cells != b.cells) return a.cells < b.cells;
    return std::ranges::lexicographical_compare(a.items, b.items, ordered_before);
}

void sort_sequences(const Type& type, Value& value, bool deep) {
    if (!type.traits().reorderable) return;
    if (deep) {
        for (Value& item : value.items) sort_sequences(type.element(), item, true);
    }
    std::ranges::sort(value.cells);
    std::ranges::sort(value.items, ordered_before);
}

bool same_in_order(const Type& type, double tolerance, const Value& expected, const Value& actual) {
    if (type.leaf().kind != Kind::Double) return expected == actual;
    const auto close = [&](Cell wanted, Cell got) {
        const double a = to_double(wanted);
        const double b = to_double(got);
        return a == b || (std::isfinite(a) && std::abs(a - b) <= tolerance * std::max(1.0, std::abs(a))) ||
               (std::isnan(a) && std::isnan(b));
    };
    return close(expected.scalar, actual.scalar) && std::ranges::equal(expected.cells, actual.cells, close) &&
           std::ranges::equal(expected.items, actual.items, [&](const Value& a, const Value& b) {
               return same_in_order(type.element(), tolerance, a, b);
           });
}

}  // namespace

bool same_answer(const Type& type, Compare mode, const Value& expected, const Value& actual) {
    if (type.kind == Kind::Calls) {
        return expected.size() == actual.size() &&
               first_wrong_call(type, mode, expected, actual) == actual.size();
    }
    if (mode == Compare::Exact || mode == Compare::Float) {
        return same_in_order(type, mode == Compare::Float ? 1e-5 : 0, expected, actual);
    }
    Value a = expected;
    Value b = actual;
    sort_sequences(type, a, mode == Compare::AnyOrderDeep);
    sort_sequences(type, b, mode == Compare::AnyOrderDeep);
    return same_in_order(type, 0, a, b);
}

std::size_t first_wrong_call(const Type& type, Compare mode, const Value& expected, const Value& actual) {
    const std::size_t count = std::min(expected.size(), actual.size());
    for (std::size_t i = 0; i < count; ++i) {
        const Value& wanted = expected.items[i];
        const Value& got = actual.items[i];
        if (wanted.scalar != got.scalar) return i;
        const Type& result = type.parts[static_cast<std::size_t>(wanted.scalar)];
        if (result.kind != Kind::Void && !same_answer(result, mode, wanted.items[0], got.items[0])) return i;
    }
    return count;
}

}  // namespace gridjudge
