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
    double tolerance = 0;  // of what is Approximate

    Form form() const { return static_cast<Form>(forms.front()); }
    Layout element() const { return {forms.substr(1), tolerance}; }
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
        return {rest, tolerance};
    }
};

// Of a scalar, in bytes.
inline std::size_t width_of(Form form) {
    if (form == Form::Nothing) return 0;
    return form == Form::Bool || form == Form::Char ? 1 : form == Form::Int || form == Form::Unsigned ? 4 : 8;
}

// Equal doubles give the same bits: both zeros do, and so does every NaN.
inline std::int64_t read_double(Reader& in) {
    const auto number = in.number<double>();
    return number == 0 ? 0 : std::bit_cast<std::int64_t>(std::isnan(number) ? NAN : number);
}

[[gnu::always_inline]] inline std::int64_t read_scalar(Form form, Reader& in) {
    switch (form) {
        case Form::Nothing: return 0;
        case Form::Bool: return in.number<std::uint8_t>() != 0 ? 1 : 0;
        case Form::Char: return in.number<std::uint8_t>();
        case Form::Int: return in.number<std::int32_t>();
        case Form::Unsigned: return in.number<std::uint32_t>();
        case Form::Double:
        case Form::Approximate: return read_double(in);
        default: return in.number<std::int64_t>();
    }
}

inline bool read_close(double tolerance, Reader& expected, Reader& actual) {
    const auto a = expected.number<double>();
    const auto b = actual.number<double>();
    return a == b || (std::isfinite(a) && std::abs(a - b) <= tolerance * std::max(1.0, std::abs(a))) ||
           (std::isnan(a) && std::isnan(b));
}

// Appends numbers that are the same for equal sequences, by sorting whatever is Unordered.
inline void read_sorted(Layout layout, Reader& in, std::vector<std::int64_t>& out) {
    const Layout element = layout.element();
    const Count count = in.count();
    out.push_back(count);
    if (!element.is_sequence() && layout.form() != Form::Unordered && element.form() != Form::Double) {
        // A row in order keeps its bytes, eight to a number.
        const std::size_t width = width_of(element.form());
        const std::size_t start = out.size();
        out.resize(start + (count * width + 7) / 8);
        std::memcpy(out.data() + start, in.take(count * width), count * width);
    } else if (!element.is_sequence()) {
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
    const Form form = layout.form();
    if (form == Form::Approximate) return read_close(layout.tolerance, expected, actual);
    if (form == Form::Unordered) {
        std::vector<std::int64_t> both;
        both.reserve(64);  // small answers then take one allocation
        read_sorted(layout, expected, both);
        const std::ptrdiff_t half = std::ssize(both);
        read_sorted(layout, actual, both);
        return std::equal(both.begin(), both.begin() + half, both.begin() + half, both.end());
    }
    if (!layout.is_sequence() && form != Form::Calls)
        return read_scalar(form, expected) == read_scalar(form, actual);
    Count left = expected.count();
    if (actual.count() != left) return false;
    const Layout element = layout.element();
    if (form == Form::Calls) {
        for (; left > 0; --left) {
            const auto method = expected.number<Count>();
            if (actual.number<Count>() != method || !read_same(layout.result_of(method), expected, actual))
                break;
        }
    } else if (element.form() == Form::Approximate) {  // twice as fast as by way of read_same
        while (left > 0 && read_close(layout.tolerance, expected, actual)) --left;
    } else {
        while (left > 0 && read_same(element, expected, actual)) --left;
    }
    return left == 0;
}

// Throws Malformed if what it has to read is damaged.
inline bool same_answer(Layout layout, std::string_view expected, std::string_view actual) {
    if (expected == actual || layout.is_exact()) return expected == actual;
    Reader wanted(expected), got(actual);
    return read_same(layout, wanted, got) && got.left() == 0;
}

}  // namespace gridjudge::wire
