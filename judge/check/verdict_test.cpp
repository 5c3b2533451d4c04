#include "check/verdict.h"

#include <gtest/gtest.h>

#include "check/result.h"

namespace gridjudge {

TEST(Verdicts, EachFindingOutranksThoseAfterIt) {
    EXPECT_EQ(decide_verdict({true, true, true, Verdict::TLE, true}), Verdict::JE);
    EXPECT_EQ(decide_verdict({false, true, true, Verdict::TLE, true}), Verdict::CE);
    EXPECT_EQ(decide_verdict({false, false, true, Verdict::TLE, true}), Verdict::RE);
    EXPECT_EQ(decide_verdict({.fault = Verdict::TLE, .wrong_answer = true}), Verdict::TLE);
    EXPECT_EQ(decide_verdict({.wrong_answer = true}), Verdict::WA);
    EXPECT_EQ(decide_verdict({}), Verdict::AC);
}

TEST(Verdicts, AResultThatNobodyConcludedIsNoSuccess) {
    EXPECT_FALSE(Result{}.ok());
    EXPECT_NE(CaseResult{}.verdict, Verdict::AC);
}

}  // namespace gridjudge
