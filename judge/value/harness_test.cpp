#include "value/harness.h"

#include <gtest/gtest.h>

#include "value/test_types.h"

namespace gridjudge {
namespace {

Signature taking(Type result, std::vector<Type> parameters, std::vector<bool> references) {
    return {"f", std::move(result), {Kind::Tuple, std::move(parameters)}, std::move(references)};
}

TEST(Harness, AMethodThatReturnsSomethingIsAFunction) {
    const Harness harness = Harness::inferred(taking(samples::boolean, {samples::ints}, {true}));
    EXPECT_EQ(harness.style(), Harness::Style::Function);
    EXPECT_EQ(harness.output_type(), samples::boolean);
    EXPECT_EQ(harness.class_name(), "Solution");
}

TEST(Harness, AVoidMethodChangesItsFirstReferenceElseItsFirstLinkedArgument) {
    const std::vector<Type> parameters{samples::integer, samples::tree, samples::ints, samples::text};
    EXPECT_EQ(Harness::inferred(taking({}, parameters, {false, false, true, true})).output_type(),
              samples::ints);
    EXPECT_EQ(Harness::inferred(taking({}, parameters, {false, false, false, false})).changed_parameter(),
              1U);
    EXPECT_EQ(Harness::inferred(taking({}, {samples::integer}, {false})).output_type().kind, Kind::Void);
}

TEST(Harness, AnIntReturnedInPlaceIsTheNewLength) {
    EXPECT_TRUE(Harness::in_place(taking(samples::integer, {samples::ints}, {true}), 0).returns_length());
    EXPECT_FALSE(Harness::in_place(taking({}, {samples::ints}, {true}), 0).returns_length());
}

TEST(Harness, ADesignClassBeginsWithItsConstructor) {
    EXPECT_EQ(samples::counter.class_name(), "Counter");
    EXPECT_EQ(spelling(samples::counter.first()), "Counter(int start)");
    EXPECT_EQ(spelling(samples::counter.methods()[1]), "void add(int amount)");
}

}  // namespace
}  // namespace gridjudge
