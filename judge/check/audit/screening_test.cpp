#include "check/audit/screening.h"

#include "check/audit/mutant_set.h"
#include "check/test_support.h"

namespace gridjudge {

// The written stage has [1], the exhaustive one [2] and the random one [3].
class MutantScreening : public testing::Test {
protected:
    class OneBatch : public Stage {
    public:
        explicit OneBatch(std::shared_ptr<const Batch> batch) : batch_(std::move(batch)) {}

        std::size_t batch_count() const override { return 1; }
        std::shared_ptr<const Batch> batch(std::size_t /*index*/) const override { return batch_; }
        Sample sample(std::size_t /*index*/) const override { return Sample::whole(batch_); }
        std::vector<Coverage> covers() const override { return {}; }

    private:
        std::shared_ptr<const Batch> batch_;
    };

    std::string fate(const fakes::Behaviour& judged, const fakes::Behaviour& inspected = right_sum) const {
        const Screening screening(
            sums_.specification,
            [&](StageName name) -> const Stage& {
                return name == StageName::Written      ? written_
                       : name == StageName::Exhaustive ? tiny_
                                                       : random_;
            },
            fakes::Code(right_sum));
        const std::optional<Kill> kill = screening.kill(fakes::Code(judged, {inspected}));
        if (!kill) return "undecided";
        return fmt::format("{} on {}{}", short_name(kill->verdict),
                           sums_.inputs_in(Frames::of(kill->input))[0], kill->by_written ? ", written" : "");
    }

    static fakes::Behaviour wrong_with(Cell number, const fakes::Behaviour& otherwise = right_sum) {
        return [=](const Value& input, Cell& global) {
            return has_number(input, number) ? fakes::answers(-1) : otherwise(input, global);
        };
    }

    SumProblem sums_;
    OneBatch written_{sums_.vouched_for({"[[1]]"})};
    OneBatch tiny_{sums_.batch({"[[2]]"})};
    OneBatch random_{sums_.batch({"[[3]]"})};
};

TEST_F(MutantScreening, AWrongAnswerOrACrashKills) {
    EXPECT_EQ(fate(right_sum), "undecided");
    EXPECT_EQ(fate(wrong_with(1)), "WA on [[1]], written");
    EXPECT_EQ(fate(wrong_with(3)), "WA on [[3]]");
    EXPECT_EQ(fate(faults_with(2, Verdict::RE)), "RE on [[2]]");
    EXPECT_EQ(fate(nullptr), "undecided");
}

TEST_F(MutantScreening, AnErrorThatAnInspectionFindsOnAWrittenCaseIsTheirKill) {
    EXPECT_EQ(fate(wrong_with(2), faults_with(1, Verdict::RE, "bad index")), "RE on [[1]], written");
}

TEST_F(MutantScreening, OnlyAHangOnTheSmallestInputsKills) {
    EXPECT_EQ(fate(faults_with(2, Verdict::TLE)), "TLE on [[2]]");
    EXPECT_EQ(fate([](const Value&, Cell&) { return fakes::faults(Verdict::TLE); }), "TLE on [[1]], written");
    EXPECT_EQ(fate(faults_with(1, Verdict::TLE)), "undecided");
    EXPECT_EQ(fate(faults_with(3, Verdict::TLE)), "undecided");
    EXPECT_EQ(fate(wrong_with(2, faults_with(1, Verdict::TLE))), "undecided");
    EXPECT_EQ(fate([](const Value&, Cell&) {
                  return fakes::Call{.fault = Fault{.verdict = Verdict::TLE, .near_miss = true}};
              }),
              "undecided");
}

TEST(MutantShares, AreEvenAndRepeatWithTheSeed) {
    using testing::ElementsAre;
    using testing::SizeIs;
    const std::vector<std::size_t> sizes{2, 0, 100, 50};
    EXPECT_THAT(share_out(sizes, 21, 1), ElementsAre(ElementsAre(0, 1), SizeIs(0), SizeIs(10), SizeIs(9)));
    EXPECT_THAT(share_out(sizes, 999, 1), ElementsAre(SizeIs(2), SizeIs(0), SizeIs(100), SizeIs(50)));
    EXPECT_EQ(share_out(sizes, 21, 1), share_out(sizes, 21, 1));
    EXPECT_NE(share_out(sizes, 21, 1), share_out(sizes, 21, 2));
}

}  // namespace gridjudge
