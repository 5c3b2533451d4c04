// Comparing packed answers, in the judge and in a reproduction alike.
#pragma once

#include <algorithm>
#include <bit>
#include <cmath>

#include "gridjudge/wire.h"

namespace gridjudge::wire {

// An answer's Forms, from the outside in: "{[i" is rows of ints, the rows in any order.
struct Layout {
    std::string_view forms;

    Form form() const { return static_cast<Form>(forms.front()); }
    Layout element() const { return {forms.substr(1)}; }
    bool is_sequence() const {
        return form() == Form::String || form() == Form::Ordered || form() == Form::Unordered;
    }
    // Whether equal answers have equal bytes.
    bool is_exact() const {
        return std::ranges::none_of(forms, [](char code) {
            const auto form = static_cast<Form>(code);
            return form == Form::Double || form == Form::Approximate || form == Form::Unordered;
        });
    }
    Layout result_of(Count method) const {
        std::string_view rest = forms.substr(1);
        for (; method > 0 && !rest.empty(); --method) rest.remove_prefix(rest.find(',') + 1);
        if (rest.empty()) throw Malformed();
        return {rest};
    }
};

// Equal scalars have the same bits: both zeros do, and so does every NaN.
inline std::int64_t read_scalar(Form form, Reader& in) {
    switch (form) {
        case Form::Nothing: return 0;
        case Form::Bool: return in.number<std::uint8_t>() != 0 ? 1 : 0;
        case Form::Char: return in.number<std::uint8_t>();
        case Form::Int: return in.number<std::int32_t>();
        case Form::Double:
        case Form::Approximate: {
            const auto number = in.number<double>();
            return number == 0 ? 0 : std::bit_cast<std::int64_t>(std::isnan(number) ? NAN : number);
        }
        default: return in.number<std::int64_t>();
    }
}

// Appends numbers that are the same for equal values, by sorting whatever is Unordered.
inline void read_sorted(Layout layout, Reader& in, std::vector<std::int64_t>& out) {
    if (!layout.is_sequence()) return out.push_back(read_scalar(layout.form(), in));
    const Layout element = layout.element();
    const Count count = in.count();
    out.push_back(count);
    if (!element.is_sequence()) {
        for (Count i = 0; i < count; ++i) out.push_back(read_scalar(element.form(), in));
        if (layout.form() == Form::Unordered) std::sort(out.end() - count, out.end());
    } else if (layout.form() != Form::Unordered) {
        for (Count i = 0; i < count; ++i) read_sorted(element, in, out);
    } else {
        std::vector<std::int64_t> numbers;
        std::vector<std::pair<std::ptrdiff_t, std::ptrdiff_t>> spans(count);
        for (auto& [first, last] : spans) {
            first = std::ssize(numbers);
            read_sorted(element, in, numbers);
            last = std::ssize(numbers);
        }
        const auto start = numbers.begin();
        std::sort(spans.begin(), spans.end(), [&](const auto& a, const auto& b) {
            return std::lexicographical_compare(start + a.first, start + a.second, start + b.first,
                                                start + b.second);
        });
        for (const auto& [first, last] : spans) out.insert(out.end(), start + first, start + last);
    }
}

inline bool read_same(Layout layout, Reader& expected, Reader& actual) {
    if (layout.form() == Form::Unordered) {
        std::vector<std::int64_t> wanted, got;
        wanted.reserve(32);  // a small answer then takes one allocation
        read_sorted(layout, expected, wanted);
        got.reserve(wanted.size());
        read_sorted(layout, actual, got);
        return wanted == got;
    }
    if (layout.is_sequence() || layout.form() == Form::Calls) {
        const Count count = expected.count();
        if (actual.count() != count) return false;
        for (Count i = 0; i < count; ++i) {
            Layout element = layout.element();
            if (layout.form() == Form::Calls) {
                const auto method = expected.number<Count>();
                if (actual.number<Count>() != method) return false;
                element = layout.result_of(method);
            }
            if (!read_same(element, expected, actual)) return false;
        }
        return true;
    }
    const std::int64_t wanted = read_scalar(layout.form(), expected);
    const std::int64_t got = read_scalar(layout.form(), actual);
    if (wanted == got || layout.form() != Form::Approximate) return wanted == got;
    const auto a = std::bit_cast<double>(wanted);
    return std::isfinite(a) && std::abs(a - std::bit_cast<double>(got)) <= 1e-5 * std::max(1.0, std::abs(a));
}

// Throws Malformed if what it has to read is damaged.
inline bool same_answer(Layout layout, std::string_view expected, std::string_view actual) {
    if (expected == actual || layout.is_exact()) return expected == actual;
    Reader wanted(expected), got(actual);
    return read_same(layout, wanted, got) && got.left() == 0;
}

}  // namespace gridjudge::wire
