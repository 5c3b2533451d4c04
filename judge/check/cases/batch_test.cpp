#include "check/cases/batch.h"

#include <gmock/gmock.h>

namespace gridjudge {
namespace {

Batch three_inputs() {
    Batch batch;
    batch.add("a", {"ring", 7});
    batch.add("bb", {"ring", 7});
    batch.add("ccc", {"snake"});
    for (const char* answer : {"yes", "", "no"}) batch.expected.add(answer);
    return batch;
}

}  // namespace

TEST(Batches, SurviveTheCache) {
    const Batch batch = three_inputs();
    const Batch copy = Batch::deserialize(batch.serialize());
    EXPECT_EQ(copy.inputs.bytes(), batch.inputs.bytes());
    EXPECT_EQ(copy.expected.bytes(), batch.expected.bytes());
    EXPECT_EQ(copy.origin(1).text(), "ring, seed 7");
    EXPECT_EQ(copy.origin(2).text(), "snake");
    EXPECT_THROW(Batch::deserialize(batch.serialize().substr(0, 10)), wire::Malformed);
}

TEST(Batches, ASelectionKeepsAnswersAndOriginsWithTheirInputs) {
    const Batch part = three_inputs().select({2, 0});
    ASSERT_EQ(part.size(), 2U);
    EXPECT_EQ(part.inputs[0], "ccc");
    EXPECT_EQ(part.expected[0], "no");
    EXPECT_EQ(part.origin(0).text(), "snake");
    EXPECT_EQ(part.origin(1).text(), "ring, seed 7");
}

TEST(Batches, ASampleSurvivesTheCacheWithItsPositions) {
    const Sample copy = Sample::deserialize(Sample::at(three_inputs(), {0, 2}).serialize());
    EXPECT_THAT(copy.positions, testing::ElementsAre(0, 2));
    EXPECT_EQ(copy.cases->inputs[1], "ccc");
    EXPECT_EQ(copy.batch_size, 3U);
}

}  // namespace gridjudge
