#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "value/literal.h"
#include "value/test_types.h"

namespace gridjudge::samples {
namespace {

int pick_below(int limit) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, limit));
}

Type pick_type() {
    Type type = Type::of(static_cast<Kind>(1 + pick_below(static_cast<int>(Kind::Tree))));
    if (type.kind == Kind::Vector) type = ints;
    for (int depth = pick_below(3); depth > 0; --depth) type = Type::vector_of(type);
    return type;
}

Cell pick_cell(Kind kind) {
    if (kind == Kind::Bool || kind == Kind::Char) return pick_below(kind == Kind::Bool ? 2 : 256);
    const Cell bits = *rc::gen::arbitrary<Cell>();
    if (kind == Kind::Double) return to_double(bits) == to_double(bits) ? bits : 0;
    if (kind == Kind::Unsigned) return static_cast<std::uint32_t>(bits);
    return kind == Kind::Int ? static_cast<std::int32_t>(bits) : bits;
}

Value pick_value(const Type& type) {
    if (type.is_scalar()) return {pick_cell(type.kind)};
    Value value;
    for (int left = pick_below(7); left > 0; --left) {
        if (!type.is_flat()) {
            value.items.push_back(pick_value(type.element()));
            continue;
        }
        // A null between two nodes never leaves the second without a parent.
        if (type.kind == Kind::Tree && value.size() > 0 && pick_below(2) == 0)
            value.cells.push_back(null_cell);
        value.cells.push_back(pick_cell(type.element().kind));
    }
    return value;
}

RC_GTEST_PROP(LiteralProperty, WhatIsWrittenReadsBack, ()) {
    const Type type{Kind::Tuple, {pick_type(), pick_type(), pick_type()}};
    Value value;
    for (const Type& part : type.parts) value.items.push_back(pick_value(part));
    RC_ASSERT((parse_literal(type, format_literal(type, value)) == value));
}

RC_GTEST_PROP(LiteralProperty, AnArrayThatIsCutShortNeverReads, ()) {
    const Type type = Type::vector_of(pick_type());
    const std::string whole = format_literal(type, pick_value(type));
    for (std::size_t size = 0; size < whole.size(); size += 1 + size / 8) {
        RC_ASSERT_THROWS_AS(parse_literal(type, whole.substr(0, size)), SyntaxError);
    }
}

TEST(LiteralProperty, EveryCharacterReadsBack) {
    std::string bytes;
    for (char32_t code = 0; code < 0x10100; ++code) append_character(bytes, code);
    EXPECT_TRUE(LiteralScanner(format_string(bytes)).quoted() == bytes);
}

}  // namespace
}  // namespace gridjudge::samples
