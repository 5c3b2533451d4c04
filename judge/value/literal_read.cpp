#include <algorithm>

#include "base/text.h"
#include "value/literal.h"

namespace gridjudge {
namespace {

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

Cell read_double(LiteralScanner& scanner) {
    if (!scanner.at_quote()) return from_double(scanner.real());
    const std::size_t start = scanner.offset();
    const std::string word = scanner.quoted();
    if (word != "nan" && word != "inf" && word != "-inf") {
        throw SyntaxError(start, "expected a number, found a string");
    }
    return from_double(LiteralScanner(word).real());
}

Cell read_scalar(Kind kind, LiteralScanner& scanner) {
    switch (kind) {
        case Kind::Bool:
            if (scanner.accept_word("true")) return 1;
            if (scanner.accept_word("false")) return 0;
            scanner.expected("true or false");
        case Kind::Char: return read_character(scanner);
        case Kind::Double: return read_double(scanner);
        default: break;
    }
    scanner.peek();
    const std::size_t start = scanner.offset();
    const Cell number = scanner.integer();
    if (kind == Kind::Int && (number < INT32_MIN || number > INT32_MAX)) {
        throw SyntaxError(start, fmt::format("{} does not fit in an int", number));
    }
    return number;
}

Value read_string(LiteralScanner& scanner) {
    const std::string bytes = scanner.quoted();
    Value text;
    text.cells.reserve(bytes.size());
    for (const char byte : bytes) text.cells.push_back(static_cast<unsigned char>(byte));
    return text;
}

Value read_tree(LiteralScanner& scanner) {
    Value tree;
    std::size_t free_places = 1;
    scanner.array([&] {
        const std::size_t start = scanner.offset();
        const Cell node = scanner.accept_null() ? null_cell : read_scalar(Kind::Int, scanner);
        if (free_places == 0) {
            if (node == null_cell) return;
            throw SyntaxError(start, fmt::format("node {} of the tree has no parent", node));
        }
        free_places = node == null_cell ? free_places - 1 : free_places + 1;
        tree.cells.push_back(node);
    });
    while (!tree.cells.empty() && tree.cells.back() == null_cell) tree.cells.pop_back();
    return tree;
}

// `likely_size` is the length of the row above, if there is one.
Value read_cells(const Type& type, LiteralScanner& scanner, std::size_t likely_size) {
    const Kind kind = type.element().kind;
    if (type.kind == Kind::String || (kind == Kind::Char && scanner.at_quote())) return read_string(scanner);
    if (type.kind != Kind::Vector && scanner.accept_null()) return {};
    if (type.kind == Kind::Tree) return read_tree(scanner);
    Value row;
    row.cells.reserve(likely_size);
    scanner.array([&] { row.cells.push_back(read_scalar(kind, scanner)); });
    return row;
}

Value read_items(const Type& element, LiteralScanner& scanner) {
    Value sequence;
    scanner.array([&] {
        const std::size_t above = sequence.items.empty() ? 0 : sequence.items.back().size();
        sequence.items.push_back(element.is_flat() ? read_cells(element, scanner, above)
                                                   : read_literal(element, scanner));
    });
    return sequence;
}

// An array that must have `count` elements. `rule` says why, and is called only for a message.
template <class Rule, class Element>
void read_exactly(LiteralScanner& scanner, std::size_t count, const Rule& rule, const Element& element) {
    scanner.peek();
    const std::size_t start = scanner.offset();
    std::size_t found = 0;
    scanner.array([&] {
        if (found < count) {
            element(found);
        } else if (count == 0 && found == 0 && scanner.accept_null()) {
            return;  // older problems write an empty argument list as [null]
        } else {
            scanner.skip_value();
        }
        ++found;
    });
    if (found != count) {
        throw SyntaxError(start, fmt::format("{}, but this array has {}", rule(), counted(found, "value")));
    }
}

Value read_tuple(const Type& type, LiteralScanner& scanner) {
    Value tuple;
    tuple.items.reserve(type.parts.size());
    const auto rule = [&] {
        return fmt::format("{} takes {}", type.name.empty() ? "the method" : "`" + type.name + "`",
                           counted(type.parts.size(), "argument"));
    };
    read_exactly(scanner, type.parts.size(), rule,
                 [&](std::size_t i) { tuple.items.push_back(read_literal(type.parts[i], scanner)); });
    return tuple;
}

// Reads one array element per call into that call's items.
template <class Items>
void read_per_call(const Type& type, LiteralScanner& scanner, Value& calls, const Items& items) {
    const auto rule = [&] { return fmt::format("the case names {}", counted(calls.size(), "call")); };
    read_exactly(scanner, calls.size(), rule, [&](std::size_t i) {
        calls.items[i].items = items(type.parts[static_cast<std::size_t>(calls.items[i].scalar)]);
    });
}

Value read_answers(const Type& type, LiteralScanner& scanner, const Value& input) {
    Value answers;
    for (const Value& call : input.items) answers.items.push_back({call.scalar});
    read_per_call(type, scanner, answers, [&](const Type& result) {
        std::vector<Value> items;
        Value answer = read_literal(result, scanner);
        if (result.kind != Kind::Void) items.push_back(std::move(answer));
        return items;
    });
    return answers;
}

Value read_calls(const Type& type, LiteralScanner& scanner) {
    Value calls;
    const auto rule = [] { return "a case is the call names and then their argument lists"; };
    read_exactly(scanner, 2, rule, [&](std::size_t half) {
        if (half == 0) {
            calls = read_call_names(type, scanner);
        } else {
            read_call_arguments(type, scanner, calls);
        }
    });
    return calls;
}

}  // namespace

Value read_call_names(const Type& type, LiteralScanner& scanner) {
    const auto misplaced = [&](std::size_t offset) {
        return SyntaxError(offset, fmt::format("the first call, and no other, must be the constructor \"{}\"",
                                               type.parts[0].name));
    };
    Value calls;
    scanner.peek();
    const std::size_t opening = scanner.offset();
    scanner.array([&] {
        const std::size_t start = scanner.offset();
        const std::string name = scanner.quoted();
        const auto method = std::ranges::find(type.parts, name, &Type::name);
        if (calls.items.empty() != (method == type.parts.begin())) throw misplaced(start);
        if (method == type.parts.end()) {
            std::vector<std::string> names;
            names.reserve(type.parts.size());
            for (const Type& part : type.parts) names.push_back(part.name);
            throw SyntaxError(
                start, fmt::format("`{}` has no method {}{}", names[0], format_string(name.substr(0, 60)),
                                   did_you_mean(name, names)));
        }
        calls.items.push_back({method - type.parts.begin()});
    });
    if (calls.items.empty()) throw misplaced(opening);
    return calls;
}

void read_call_arguments(const Type& type, LiteralScanner& scanner, Value& calls) {
    read_per_call(type, scanner, calls,
                  [&](const Type& method) { return read_tuple(method, scanner).items; });
}

Value read_literal(const Type& type, LiteralScanner& scanner, const Value* input) {
    if (type.is_scalar()) return {read_scalar(type.kind, scanner)};
    if (type.is_flat()) return read_cells(type, scanner, 0);
    if (type.kind == Kind::Vector) return read_items(type.element(), scanner);
    if (type.kind == Kind::Tuple) return read_tuple(type, scanner);
    if (type.kind == Kind::Void) {
        if (!scanner.accept_null()) scanner.expected("null, since nothing is returned");
        return {};
    }
    if (type.parts[0].kind == Kind::Tuple) return read_calls(type, scanner);
    if (input == nullptr) throw Error("the answers of a design class cannot be read without its calls");
    return read_answers(type, scanner, *input);
}

Value parse_literal(const Type& type, std::string_view text, const Value* input) {
    LiteralScanner scanner(text);
    Value value = read_literal(type, scanner, input);
    if (scanner.peek() != LiteralScanner::end) scanner.expected("nothing after the value");
    return value;
}

}  // namespace gridjudge
