#include <gmock/gmock.h>

#include "base/text.h"
#include "language/cpp/crash_report.h"

namespace gridjudge {
namespace {

using testing::HasSubstr;

Unit three_lines() {
    return {.files = {{"mine.cpp", "int f() {\n\treturn totl;\nauto z = views::zip(a, b); }\n"}}};
}

// "@" stands for the name under which the compiler knows the user's file.
std::string marked(std::string_view output) {
    return replace_all(output, "@", std::string(source_marker) + "0");
}

CompileFailure explained(std::string_view output) {
    return explain_compile_failure(marked(output), three_lines(), "int f()", "g++ 12");
}

Explanation crash_in(std::string_view log) {
    return read_crash_report(marked(log), three_lines(), "checked", true);
}

}  // namespace

TEST(Diagnostics, QuoteTheUsersLineWithACaret) {
    const CompileFailure failure = explained("@:2:9: error: 'totl' is unknown [-Wsome-flag]\n");
    EXPECT_TRUE(failure.in_users_code);
    EXPECT_EQ(failure.message,
              "mine.cpp:2:9: error: 'totl' is unknown\n"
              "    2 |     return totl;\n"
              "      |            ^");
}

TEST(Diagnostics, PutALibrarysErrorAtTheLineThatLedToIt) {
    for (const char* output :
         {"@:2:2:   required from here\nstl_algo.h:9:1: error: no match\n",
          "stl_algo.h:9:1: error: no match\n@:2:2: note: instantiation requested here\n"}) {
        EXPECT_THAT(explained(output).message, testing::StartsWith("mine.cpp:2:2: error: no match"));
    }
}

TEST(Diagnostics, NameTheCauseWhereTheCompilerDoesNot) {
    const std::vector<std::pair<const char*, const char*>> rows{
        {"@:3:17: error: 'zip' is not a member of 'std::views'", "views::zip is part of C++23"},
        {"@:3:28: error: non-void function does not return a value", "missing return"},
        {"ld: error: undefined symbol: helper(int)", "helper(int) is declared and used, but never defined"},
        {"gridjudge_driver:1:1: error: no viable conversion", "cannot be called as `int f()`"},
        {"@:1:1: error: a\n@:1:1: error: b\n@:1:1: error: c\n@:1:1: error: d", "and more errors"},
    };
    for (const auto& [output, words] : rows) EXPECT_THAT(explained(output).message, HasSubstr(words));
}

TEST(Diagnostics, RunningOutOfMemoryIsNotWorthASecondTry) {
    EXPECT_TRUE(explained("LLVM ERROR: out of memory").in_users_code);
}

TEST(Diagnostics, DoNotBlameTheUserForAnErrorElsewhere) {
    EXPECT_FALSE(explained("prelude.h:1:10: fatal error: 'vector' file not found").in_users_code);
    EXPECT_FALSE(find_place(marked("@7:1:1"), three_lines()));
    EXPECT_EQ(line_at(three_lines(), {.line = 99}), "");
}

TEST(CrashReports, SayWhatTheCodeDid) {
    const std::vector<std::pair<const char*, const char*>> rows{
        {"ERROR: AddressSanitizer: heap-buffer-overflow on address\nWRITE of size 4",
         "wrote outside an array"},
        {"ERROR: AddressSanitizer: heap-use-after-free on address\nREAD of size 4",
         "read memory that no longer"},
        {"std::vector<int>::operator[]: Assertion '__n < this->size()' failed.",
         "out of range for a std::vector"},
        {"std::stack<int>::top(): Assertion '!this->empty()' failed.", "a std::stack that is empty"},
    };
    for (const auto& [log, words] : rows) EXPECT_THAT(crash_in(log).error, HasSubstr(words));
    const Explanation overflow = crash_in("@:2:9: runtime error: signed integer overflow\n");
    EXPECT_EQ(overflow.error, "signed integer overflow");
    EXPECT_EQ(overflow.line.value_or(SourceLine{}).line, 2);
}

TEST(CrashReports, TheSanitizersOwnTroubleIsNoUndefinedBehaviour) {
    for (const char* log :
         {"", "ERROR: AddressSanitizer: out of memory", "ERROR: AddressSanitizer: stack-overflow on",
          "ignoring requested __asan_handle_no_return\nERROR: AddressSanitizer: stack-buffer-overflow"}) {
        EXPECT_EQ(crash_in(log).error, "") << log;
        EXPECT_EQ(crash_in(log).stack_overflow, contains(log, "stack-overflow")) << log;
    }
}

}  // namespace gridjudge
