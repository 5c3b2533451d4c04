#include "value/compare.h"

#include <gtest/gtest.h>

#include "value/literal.h"
#include "value/packed.h"
#include "value/test_types.h"

namespace gridjudge::samples {
namespace {

bool matches(const Type& type, Compare mode, std::string_view expected, std::string_view actual) {
    const Value wanted = parse_literal(type, expected);
    const Value got = parse_literal(type, actual);
    const bool same = same_answer(type, mode, wanted, got);
    EXPECT_EQ(same_packed_answer(type, mode, pack(type, wanted), pack(type, got)), same);
    return same;
}

TEST(Compare, AnyOrderPermutesOnlyTheOutermostSequence) {
    EXPECT_FALSE(matches(int_grid, Compare::Exact, "[[1,2],[3]]", "[[3],[1,2]]"));
    EXPECT_TRUE(matches(int_grid, Compare::AnyOrder, "[[1,2],[3]]", "[[3],[1,2]]"));
    EXPECT_FALSE(matches(int_grid, Compare::AnyOrder, "[[1,2],[3]]", "[[3],[2,1]]"));
    EXPECT_FALSE(matches(ints, Compare::AnyOrder, "[1,1,2]", "[1,2,2]"));
}

TEST(Compare, AnyOrderDeepLeavesStringsAndTreesAlone) {
    EXPECT_TRUE(matches(int_grid, Compare::AnyOrderDeep, "[[1,2],[3]]", "[[3],[2,1]]"));
    EXPECT_FALSE(matches(int_grid, Compare::AnyOrderDeep, "[[1,2],[3]]", "[[1],[2,3]]"));
    EXPECT_FALSE(matches(Type::vector_of(text), Compare::AnyOrderDeep, R"(["ab"])", R"(["ba"])"));
    EXPECT_FALSE(matches(Type::vector_of(tree), Compare::AnyOrderDeep, "[[1,2]]", "[[2,1]]"));
}

TEST(Compare, AnyOrderTakesBothZerosAsEqual) {
    const Type reals = Type::vector_of(real);
    EXPECT_TRUE(matches(reals, Compare::AnyOrder, "[0,-1]", "[-1,-0.0]"));
    EXPECT_FALSE(matches(reals, Compare::AnyOrder, "[0,-1]", "[-1,1e-9]"));
}

TEST(Compare, RowsKeepTheirBoundsWhenSorted) {
    EXPECT_FALSE(matches(int_grid, Compare::AnyOrderDeep, "[[1],[1,1]]", "[[1,1,1],[]]"));
    EXPECT_TRUE(
        matches(Type::vector_of(tree), Compare::AnyOrder, "[[1,null,0],[1,0]]", "[[1,0],[1,null,0]]"));
    EXPECT_FALSE(matches(Type::vector_of(tree), Compare::AnyOrder, "[[1,null,2]]", "[[1,0,2]]"));
}

TEST(Compare, FloatIsAbsoluteOrRelative) {
    EXPECT_TRUE(matches(real, Compare::Float, "0", "0.000009"));
    EXPECT_FALSE(matches(real, Compare::Float, "0", "0.00002"));
    EXPECT_TRUE(matches(Type::vector_of(real), Compare::Float, "[1e9]", "[1000009000]"));
    EXPECT_FALSE(matches(Type::vector_of(real), Compare::Float, "[1]", "[1,1]"));
    EXPECT_FALSE(matches(real, Compare::Float, "1", R"("nan")"));
    EXPECT_FALSE(matches(real, Compare::Float, R"("inf")", "1e308"));
    EXPECT_TRUE(matches(real, Compare::Exact, "0", "-0"));
}

TEST(Compare, AppliesToEachCallOfADesignClass) {
    const Value input = parse_literal(counter.input_type(), R"([["Counter","total","total"],[[1],[],[]]])");
    const Type type = counter.output_type();
    const Value expected = parse_literal(type, "[null,[1],[2,3]]", &input);
    const Value actual = parse_literal(type, "[null,[1],[3,2]]", &input);
    EXPECT_EQ(first_wrong_call(type, Compare::Exact, expected, actual), 2U);
    EXPECT_FALSE(same_answer(type, Compare::Exact, expected, actual));
    EXPECT_TRUE(same_answer(type, Compare::AnyOrder, expected, actual));
}

}  // namespace
}  // namespace gridjudge::samples
