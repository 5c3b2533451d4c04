#include "value/literal.h"

namespace gridjudge {

std::string format_literal(const Type& type, const Value& value) {
    std::string text;
    write_literal(text, type, value);
    return text;
}

Value parse_literal(const Type& type, std::string_view text, const Value* input) {
    LiteralScanner scanner(text);
    Value value = read_literal(type, scanner, input);
    if (scanner.peek() != LiteralScanner::end) scanner.expected("nothing after the value");
    return value;
}

}  // namespace gridjudge
