#include <fmt/format.h>

#include <cmath>

#include "value/literal.h"

namespace gridjudge {
namespace {

// Controls, line separators, and the spaces that reading would change.
bool needs_escape(char32_t code) {
    if (code < 0x80) return code < ' ' || code == 0x7F;
    return code < 0xA0 || code == 0x2028 || code == 0x2029 || plain_form(code) <= ' ';
}

void write_string(std::string& out, std::string_view bytes) {
    constexpr std::string_view specials = "\"\\\n\r\t";
    constexpr std::string_view letters = "\"\\nrt";
    out += '"';
    while (!bytes.empty()) {
        const auto [code, size] = first_character(bytes);
        if (size != 0 && !needs_escape(code) && code != '"' && code != '\\') {
            out += bytes.substr(0, size);
        } else if (const std::size_t special = specials.find(bytes[0]); special != std::string_view::npos) {
            out.append({'\\', letters[special]});
        } else {
            out += fmt::format("\\u{:04x}", std::uint32_t{size == 0 ? stray_byte_base + code : code});
        }
        bytes.remove_prefix(size == 0 ? 1 : size);
    }
    out += '"';
}

std::string double_literal(double number) {
    if (std::isnan(number)) return "\"nan\"";
    if (std::isinf(number)) return number < 0 ? "\"-inf\"" : "\"inf\"";
    const std::string text = fmt::format("{}", number);
    return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

void write_scalar(std::string& out, Kind kind, Cell cell) {
    if (kind == Kind::Bool) {
        out += cell != 0 ? "true" : "false";
    } else if (kind == Kind::Char && is_verbatim(static_cast<char>(cell))) {
        out += '"';
        out += static_cast<char>(cell);
        out += '"';
    } else if (kind == Kind::Char) {
        const auto letter = static_cast<char>(cell);
        write_string(out, {&letter, 1});
    } else if (kind == Kind::Double) {
        out += double_literal(to_double(cell));
    } else {
        const fmt::format_int digits(cell);
        out.append(digits.data(), digits.size());
    }
}

template <class Element>
void write_array(std::string& out, std::size_t size, const Element& element) {
    out += '[';
    for (std::size_t i = 0; i < size; ++i) {
        if (i != 0) out += ',';
        element(i);
    }
    out += ']';
}

const Type& method_of_call(const Type& calls, const Value& call) {
    return calls.parts[static_cast<std::size_t>(call.scalar)];
}

void write_value(std::string& out, const Type& type, const Value& value) {
    if (type.kind == Kind::Void) {
        out += "null";
    } else if (type.is_scalar()) {
        write_scalar(out, type.kind, value.scalar);
    } else if (type.kind == Kind::String) {
        write_string(out, std::string(value.cells.begin(), value.cells.end()));
    } else if (type.is_flat()) {
        write_array(out, value.cells.size(), [&](std::size_t i) {
            if (type.kind == Kind::Tree && value.cells[i] == null_cell) {
                out += "null";
            } else {
                write_scalar(out, type.element().kind, value.cells[i]);
            }
        });
    } else if (type.kind != Kind::Calls) {
        write_array(out, value.items.size(), [&](std::size_t i) {
            write_value(out, type.kind == Kind::Tuple ? type.parts[i] : type.element(), value.items[i]);
        });
    } else if (type.parts[0].kind == Kind::Tuple) {
        out += fmt::format("[{}]", fmt::join(format_arguments(type, value), ","));
    } else {
        write_array(out, value.items.size(), [&](std::size_t i) {
            const Value& call = value.items[i];
            if (call.items.empty()) {
                out += "null";
            } else {
                write_value(out, method_of_call(type, call), call.items[0]);
            }
        });
    }
}

}  // namespace

std::string format_string(std::string_view bytes) {
    std::string text;
    write_string(text, bytes);
    return text;
}

std::string format_literal(const Type& type, const Value& value) {
    std::string text;
    write_value(text, type, value);
    return text;
}

std::vector<std::string> format_arguments(const Type& type, const Value& input) {
    const std::vector<Value>& items = input.items;
    std::vector<std::string> texts(type.kind == Kind::Calls ? 2 : items.size());
    if (type.kind != Kind::Calls) {
        for (std::size_t i = 0; i < items.size(); ++i) write_value(texts[i], type.parts[i], items[i]);
        return texts;
    }
    write_array(texts[0], items.size(),
                [&](std::size_t i) { write_string(texts[0], method_of_call(type, items[i]).name); });
    write_array(texts[1], items.size(),
                [&](std::size_t i) { write_value(texts[1], method_of_call(type, items[i]), items[i]); });
    return texts;
}

}  // namespace gridjudge
