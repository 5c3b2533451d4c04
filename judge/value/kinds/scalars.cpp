// The numbers, bool and char; a Place; and the kinds that have no values.
#include <fmt/format.h>

#include <cmath>
#include <limits>
#include <optional>

#include "value/literal.h"

namespace gridjudge {
namespace {

Cell read_bool(LiteralScanner& scanner) {
    if (scanner.accept_word("true")) return 1;
    if (scanner.accept_word("false")) return 0;
    scanner.expected("true or false");
}

void write_bool(std::string& out, Cell cell) {
    out += cell != 0 ? "true" : "false";
}

Cell read_character(LiteralScanner& scanner) {
    if (!scanner.at_quote()) scanner.expected("a character in quotes");
    const std::size_t start = scanner.offset();
    // Nearly every cell of a large grid takes this short cut.
    if (const std::string_view cell = scanner.rest();
        cell.size() > 2 && cell[0] == '"' && cell[2] == '"' && is_verbatim(cell[1])) {
        scanner.seek(start + 3);
        return cell[1];
    }
    const std::string bytes = scanner.quoted();
    if (bytes.size() != 1) {
        throw SyntaxError(start, fmt::format("a char is one byte, but this string has {}", bytes.size()));
    }
    return static_cast<unsigned char>(bytes[0]);
}

void write_character(std::string& out, Cell cell) {
    const auto letter = static_cast<char>(cell);
    if (is_verbatim(letter)) {
        out += '"';
        out += letter;
        out += '"';
    } else {
        out += format_string({&letter, 1});
    }
}

Cell read_long(LiteralScanner& scanner) {
    return scanner.integer();
}

Cell read_int(LiteralScanner& scanner) {
    scanner.peek();
    const std::size_t start = scanner.offset();
    const Cell number = scanner.integer();
    if (number < INT32_MIN || number > INT32_MAX) {
        throw SyntaxError(start, fmt::format("{} does not fit in an int", number));
    }
    return number;
}

void write_integer(std::string& out, Cell cell) {
    const fmt::format_int digits(cell);
    out.append(digits.data(), digits.size());
}

// LeetCode writes an argument as its 32 bits, and an answer as `5 (000...101)`.
std::optional<Cell> accept_bits(LiteralScanner& scanner) {
    scanner.peek();
    const std::string_view digits = scanner.rest().substr(0, scanner.rest().find_first_not_of("0123456789"));
    if (digits.size() != 32 || digits.find_first_not_of("01") != std::string_view::npos) return std::nullopt;
    scanner.seek(scanner.offset() + digits.size());
    return std::stoll(std::string(digits), nullptr, 2);
}

Cell read_unsigned(LiteralScanner& scanner) {
    const bool quoted = scanner.accept('"');
    if (const std::optional<Cell> bits = accept_bits(scanner); bits && (!quoted || scanner.accept('"')))
        return *bits;
    const std::size_t start = scanner.offset();
    const std::size_t digits =
        std::min(scanner.rest().find_first_not_of("0123456789"), scanner.rest().size());
    if (quoted || digits > 10 || (digits > 1 && scanner.rest()[0] == '0'))
        throw SyntaxError(start, "a uint32_t is exactly 32 binary digits, or a decimal number");
    const Cell number = scanner.integer();
    if (number < 0 || number > UINT32_MAX)
        throw SyntaxError(start, fmt::format("{} does not fit in a uint32_t", number));
    if (LiteralScanner ahead = scanner; ahead.peek_on_line() == '(' && ahead.accept('(')) {
        if (accept_bits(ahead) != number || !ahead.accept(')'))
            throw SyntaxError(start, fmt::format("the bits in brackets are not those of {}", number));
        scanner = ahead;
    }
    return number;
}

void show_unsigned(std::string& out, const Value& value, bool is_answer) {
    out += is_answer ? fmt::format("{0} ({0:032b})", value.scalar) : fmt::format("{:032b}", value.scalar);
}

Cell read_place(LiteralScanner& scanner) {
    return scanner.accept_null() ? null_cell : read_int(scanner);
}

void write_place(std::string& out, Cell cell) {
    out += cell == null_cell ? "null" : std::to_string(cell);
}

Cell read_double(LiteralScanner& scanner) {
    if (!scanner.at_quote()) return from_double(scanner.real());
    const std::size_t start = scanner.offset();
    const std::string word = scanner.quoted();
    if (word != "nan" && word != "inf" && word != "-inf") {
        throw SyntaxError(start, "expected a number, found a string");
    }
    return from_double(LiteralScanner(word).real());
}

void write_double(std::string& out, Cell cell) {
    const double number = to_double(cell);
    if (std::isnan(number)) {
        out += "\"nan\"";
    } else if (std::isinf(number)) {
        out += number < 0 ? "\"-inf\"" : "\"inf\"";
    } else {
        const std::string text = fmt::format("{}", number);
        out += text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
    }
}

template <class Wire>
void pack_cells(const Cell* cells, std::size_t count, wire::Bytes& out) {
    out.resize(out.size() + count * sizeof(Wire));
    char* to = out.data() + out.size() - count * sizeof(Wire);
    for (std::size_t i = 0; i < count; ++i) {
        const auto number = static_cast<Wire>(cells[i]);
        std::memcpy(to + i * sizeof number, &number, sizeof number);
    }
}

template <class Wire>
void unpack_cells(wire::Reader& in, Cell* cells, std::size_t count) {
    // A solution's bool may be any byte.
    std::conditional_t<std::is_same_v<Wire, bool>, std::uint8_t, Wire> number = 0;
    const char* from = in.take(count * sizeof number);
    for (std::size_t i = 0; i < count; ++i) {
        std::memcpy(&number, from + i * sizeof number, sizeof number);
        cells[i] = static_cast<Wire>(number);
    }
}

// A scalar whose cell is packed as `Wire`.
template <class Wire, auto read, auto write>
constexpr KindTraits scalar_kind(std::string_view spelling, wire::Form form, bool integer,
                                 Cell plainest = 0) {
    using Limits = std::numeric_limits<Wire>;
    return {
        .spelling = spelling,
        .form = form,
        .scalar = true,
        .integer = integer,
        .read = [](const Type&, LiteralScanner& scanner, const Value*) { return Value{read(scanner)}; },
        .write = [](std::string& out, const Type&, const Value& value) { write(out, value.scalar); },
        .pack = [](const Type&, const Value& value,
                   wire::Bytes& out) { pack_cells<Wire>(&value.scalar, 1, out); },
        .unpack = [](const Type&, wire::Reader& in,
                     Value& value) { unpack_cells<Wire>(in, &value.scalar, 1); },
        .cells = {Limits::min(), Limits::max(), plainest, read, write, pack_cells<Wire>, unpack_cells<Wire>},
    };
}

Value read_void(const Type&, LiteralScanner& scanner, const Value*) {
    if (!scanner.accept_null()) scanner.expected("null, since nothing is returned");
    return {};
}

constexpr KindTraits valueless_kind(std::string_view spelling, bool linked = false) {
    return {
        .spelling = spelling,
        .form = wire::Form::Nothing,
        .linked = linked,
        .read = read_void,
        .write = [](std::string& out, const Type&, const Value&) { out += "null"; },
        .pack = [](const Type&, const Value&, wire::Bytes&) {},
        .unpack = [](const Type&, wire::Reader&, Value&) {},
    };
}

}  // namespace

constexpr KindTraits bool_kind = scalar_kind<bool, read_bool, write_bool>("bool", wire::Form::Bool, false);
constexpr KindTraits char_kind =
    scalar_kind<std::uint8_t, read_character, write_character>("char", wire::Form::Char, false, 'a');
constexpr KindTraits int_kind =
    scalar_kind<std::int32_t, read_int, write_integer>("int", wire::Form::Int, true);
constexpr KindTraits long_kind =
    scalar_kind<std::int64_t, read_long, write_integer>("long long", wire::Form::Long, true);
constexpr KindTraits double_kind =
    scalar_kind<std::int64_t, read_double, write_double>("double", wire::Form::Double, false);

constexpr KindTraits unsigned_kind = [] {
    KindTraits kind =
        scalar_kind<std::uint32_t, read_unsigned, write_integer>("uint32_t", wire::Form::Unsigned, true);
    kind.show = show_unsigned;
    return kind;
}();
constexpr KindTraits place_kind =
    scalar_kind<std::int64_t, read_place, write_place>("Place", wire::Form::Node, false);

constexpr KindTraits void_kind = valueless_kind("void");
constexpr KindTraits node_kind = valueless_kind("Node*", true);
constexpr KindTraits object_kind = valueless_kind("");

}  // namespace gridjudge
