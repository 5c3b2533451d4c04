#include "check/cases/corpus.h"

#include "check/test_support.h"

namespace gridjudge {

TEST(Corpus, AStageIsMadeOnceAndAgainIfAPartIsDamaged) {
    const TemporaryFolder folder;
    Cache cache(folder.path(), 100 * mib);
    Progress progress;
    int calls = 0;
    const SumProblem sums([&](const Value& input, Cell& global) {
        ++calls;
        return right_sum(input, global);
    });
    const WrittenCases written(sums.specification, sums.problem, {});
    const GeneratedCases generated(sums.specification, {});
    const auto first_batch = [&] {
        calls = 0;
        return Corpus(sums.specification, written, generated, cache, progress)
            .stage(StageName::Large)
            .batch(0)
            ->serialize();
    };
    const wire::Bytes made = first_batch();
    EXPECT_GT(calls, 0);
    EXPECT_EQ(first_batch(), made);
    EXPECT_EQ(calls, 0);

    const fs::path part = fs::directory_iterator(folder.path() / "entries")->path() / "batch-0.part";
    std::string bytes = read_file(part);
    bytes[20] ^= 1;
    replace_file(part, bytes);
    EXPECT_EQ(first_batch(), made);
    EXPECT_GT(calls, 0);
}

}  // namespace gridjudge
