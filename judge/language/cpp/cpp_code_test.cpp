#include "language/cpp/cpp_code.h"

#include <gmock/gmock.h>
#include <csignal>

#include "language/cpp/crash_report.h"

namespace gridjudge {

TEST(CppCode, NamesTheCharactersInItsLiteralsButNotDigitSeparators) {
    Cache unused("", 0);
    Compiler compiler(unused, "", "", {});
    EXPECT_EQ(
        CppCode(compiler, Role::Solution, {.text = "if (c == '(' || c == ')') n = 1'0'0;\n"}).characters(),
        "()");
}

TEST(CrashReports, ASignalIsToldInPlainWords) {
    EXPECT_THAT(describe_signal(SIGSEGV, ""), testing::HasSubstr("segmentation fault"));
    EXPECT_THAT(describe_signal(SIGFPE, ""), testing::HasSubstr("division by zero"));
    EXPECT_EQ(describe_signal(SIGABRT, ""), "aborted");
    EXPECT_EQ(describe_signal(SIGABRT, "x.cpp:3: Assertion `n > 0' failed.\nmore"),
              "Assertion `n > 0' failed.");
    EXPECT_EQ(describe_signal(SIGUSR1, ""), "");
}

}  // namespace gridjudge
