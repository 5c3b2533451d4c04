#include "value/value.h"

#include <gtest/gtest.h>

#include <set>

#include "value/literal.h"
#include "value/test_types.h"

namespace gridjudge::samples {
namespace {

std::string size_of(std::vector<Type> parameters, std::string_view arguments) {
    const Type type{Kind::Tuple, std::move(parameters)};
    return describe_size(type, parse_literal(type, arguments));
}

TEST(Value, ATreesLengthCountsItsNodes) {
    const Value value = parse_literal(tree, "[1,null,2]");
    EXPECT_EQ(value.size(), 3U);
    EXPECT_EQ(length_of(tree, value), 2U);
}

TEST(Value, CountsScalarsAtEveryDepth) {
    const Type type{Kind::Tuple, {int_grid, text, integer}};
    EXPECT_EQ(element_count(type, parse_literal(type, R"([[[1,2],[3]],"abcd",9])")), 8U);
}

TEST(Value, DescribesTheLargestArgument) {
    EXPECT_EQ(size_of({ints, int_grid}, "[[1],[[1,2,3],[4,5,6]]]"), "2x3");
    EXPECT_EQ(size_of({int_grid}, "[[[1,2],[3]]]"), "3 elements");
    EXPECT_EQ(size_of({text}, R"(["a"])"), "1 character");
    EXPECT_EQ(size_of({tree}, "[[1,null,2]]"), "2 nodes");
    EXPECT_EQ(size_of({integer}, "[5]"), "");
    const Type calls = counter.input_type();
    EXPECT_EQ(describe_size(calls, parse_literal(calls, R"([["Counter","total"],[[1],[]]])")), "1 call");
}

TEST(Value, ARectangleHasCells) {
    EXPECT_TRUE(is_rectangle(parse_literal(int_grid, "[[1],[2]]")));
    for (const char* other : {"[]", "[[]]", "[[1],[2,3]]"}) {
        EXPECT_FALSE(is_rectangle(parse_literal(int_grid, other))) << other;
    }
}

TEST(Type, IsSpeltAsInCpp) {
    EXPECT_EQ(spelling(Type{Kind::Tuple, {char_grid, wide, Type::vector_of(list)}}),
              "vector<vector<char>>, long long, vector<ListNode*>");
    Type nums = ints;
    nums.name = "nums";
    EXPECT_EQ(spelling(Signature{"f", boolean, {Kind::Tuple, {nums}}, {true}}), "bool f(vector<int>& nums)");
    EXPECT_EQ(spelling(counter.first()), "Counter(int start)");
    EXPECT_EQ(nums, ints);
}

TEST(Type, EachKindHasItsOwnTraits) {
    const Type all{Kind::Tuple,
                   {{}, boolean, character, integer, wide, real, text, ints, list, tree, {Kind::Calls}}};
    EXPECT_EQ(spelling(all),
              "void, bool, char, int, long long, double, string, vector<int>, ListNode*, TreeNode*, calls");
    EXPECT_EQ(std::set(all_kinds.begin(), all_kinds.end()).size(), static_cast<std::size_t>(Kind::Calls) + 1);
    EXPECT_EQ(
        spelling(Type{Kind::Tuple, {Type::of(Kind::Unsigned), Type::of(Kind::Nested), Type::of(Kind::Node)}}),
        "uint32_t, NestedInteger, Node*");
}

TEST(Type, KnowsItsShape) {
    EXPECT_TRUE(char_grid.is_grid() && Type::vector_of(text).is_grid());
    EXPECT_FALSE(ints.is_grid() || Type::vector_of(list).is_grid() || Type::vector_of(int_grid).is_grid());
    EXPECT_EQ(Type::vector_of(text).leaf(), character);
    EXPECT_TRUE(Type::vector_of(tree).holds(Kind::Tree));
    EXPECT_TRUE(Type::vector_of(list).has_nodes());
    EXPECT_FALSE(Type::vector_of(list).is_linked() || int_grid.has_nodes());
    EXPECT_EQ(counter.output_type().parts[2].name, "total");
}

}  // namespace
}  // namespace gridjudge::samples
