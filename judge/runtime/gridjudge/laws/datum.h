// An argument or a result as the laws see it, read from its packed form without its type.
#pragma once

#include <charconv>

#include "gridjudge/answers.h"

namespace gridjudge::laws {

struct Datum {
    std::int64_t number = 0;  // of a scalar; a double's bits
    std::vector<Datum> items;

    static Datum pair(std::int64_t first, std::int64_t second) { return {0, {{first, {}}, {second, {}}}}; }
    double real() const { return std::bit_cast<double>(number); }

    friend bool operator==(const Datum& a, const Datum& b) {
        return a.number == b.number && a.items == b.items;
    }
    friend bool operator<(const Datum& a, const Datum& b) {
        if (a.number != b.number) return a.number < b.number;
        return std::lexicographical_compare(a.items.begin(), a.items.end(), b.items.begin(), b.items.end());
    }
};

// Reuses the memory that `datum` holds.
inline void read_datum(wire::Layout layout, wire::Reader& in, Datum& datum) {
    const bool sequence = layout.is_sequence();
    datum.number = sequence ? 0 : wire::read_scalar(layout.form(), in);
    datum.items.resize(sequence ? in.count() : 0);
    for (Datum& item : datum.items) read_datum(layout.element(), in, item);
}

inline void write_datum(wire::Layout layout, const Datum& datum, wire::Bytes& out) {
    if (layout.is_sequence()) {
        wire::put_count(out, datum.items.size());
        for (const Datum& item : datum.items) write_datum(layout.element(), item, out);
        return;
    }
    const std::size_t width = wire::width_of(layout.form());
    if (width == 1) wire::put_number(out, static_cast<std::uint8_t>(datum.number));
    if (width == 4) wire::put_number(out, static_cast<std::uint32_t>(datum.number));
    if (width == 8) wire::put_number(out, datum.number);
}

// For a message: a long sequence is cut, and a byte that is not printable ASCII is escaped.
inline std::string show_datum(wire::Layout layout, const Datum& datum) {
    constexpr std::size_t most_bytes = 60;
    const auto letter = [](std::int64_t code) {
        constexpr std::string_view digits = "0123456789abcdef";
        return code >= ' ' && code <= '~' ? std::string(1, static_cast<char>(code))
                                          : std::string("\\x") + digits[code >> 4] + digits[code & 15];
    };
    const wire::Form form = layout.form();
    if (form == wire::Form::Bool) return datum.number != 0 ? "true" : "false";
    if (form == wire::Form::Char) return '"' + letter(datum.number) + '"';
    if (form == wire::Form::Double) {
        char text[32] = {};
        return {text, std::to_chars(text, text + sizeof text, datum.real()).ptr};
    }
    if (!layout.is_sequence()) return std::to_string(datum.number);
    const bool is_text = form == wire::Form::String;
    std::string text;
    for (const Datum& item : datum.items) {
        if (!is_text && !text.empty()) text += ',';
        const bool full = text.size() > most_bytes;
        text += full ? "..." : is_text ? letter(item.number) : show_datum(layout.element(), item);
        if (full) break;
    }
    return is_text ? '"' + text + '"' : '[' + text + ']';
}

inline std::string show_count(std::uint64_t count) {
    std::string text = std::to_string(count);
    for (std::size_t end = text.size(); end > 3; end -= 3) text.insert(end - 3, 1, ',');
    return text;
}

}  // namespace gridjudge::laws
