#include "value/packed.h"

#include <gtest/gtest.h>

#include "value/literal.h"
#include "value/test_types.h"

namespace gridjudge::samples {
namespace {

std::vector<std::pair<Type, std::string>> one_of_each_kind() {
    return {{boolean, "true"},
            {integer, "-2147483648"},
            {wide, "9223372036854775807"},
            {real, "-0.25"},
            {text, R"("é\n")"},
            {list, "[1,2]"},
            {tree, "[1,null,-2147483648,3]"},
            {Type::vector_of(boolean), "[true,false,true]"},
            {int_grid, "[[1,2,3],[],[4]]"},
            {int_grid, "[[5]]"},
            {char_grid, R"([["a","b"]])"},
            {counter.input_type(), R"([["Counter","add","total"],[[1],[2],[]]])"}};
}

}  // namespace

TEST(Packed, EveryKindComesBackAsItWent) {
    for (const auto& [type, literal] : one_of_each_kind()) {
        const Value value = parse_literal(type, literal);
        EXPECT_EQ(unpack(type, pack(type, value)), value) << literal;
    }
}

TEST(Packed, AReusedValueKeepsNothingOfTheLast) {
    Value scratch;
    for (const char* literal : {"[[1,2,3],[4,5,6]]", "[[7]]", "[]", "[[],[8,9]]"}) {
        unpack(int_grid, pack(int_grid, parse_literal(int_grid, literal)), scratch);
        EXPECT_EQ(format_literal(int_grid, scratch), literal);
    }
}

TEST(Packed, BytesThatAreCutShortAreMalformed) {
    for (const auto& [type, literal] : one_of_each_kind()) {
        const wire::Bytes bytes = pack(type, parse_literal(type, literal));
        for (std::size_t length = 0; length < bytes.size(); ++length) {
            EXPECT_THROW(unpack(type, bytes.substr(0, length)), wire::Malformed) << literal << ' ' << length;
        }
    }
}

TEST(Packed, FramesKeepTheirBoundaries) {
    Frames frames;
    for (const char* frame : {"one", "", "three"}) frames.add(frame);
    frames.append(frames.between(0, 2));
    const Frames copy(frames.bytes());
    ASSERT_EQ(copy.size(), 5U);
    EXPECT_EQ(copy[2], "three");
    EXPECT_EQ(frames[3], "one");
    EXPECT_EQ(frames[4], "");
    EXPECT_THROW(Frames(frames.bytes().substr(0, 6)), wire::Malformed);
}

}  // namespace gridjudge::samples
