// What this module's tests share.
#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "base/error.h"
#include "language/cpp/reader/source.h"
#include "signature/signature.h"

namespace gridjudge {

// A solution to sum_harness().
inline const std::string sum_class = "class Solution { public: int sum(vector<int>& a) { return 0; } };\n";

inline Harness sum_harness() {
    return Harness::function(parse_signature("int sum(vector<int>& nums)"));
}

inline std::vector<Unit> units_of(const std::string& text, const fs::path& path = "absent/mine.cpp") {
    return SourceFile(path, text).solutions(sum_harness());
}

inline Unit only_unit_of(const std::string& text, const fs::path& path = "absent/mine.cpp") {
    const std::vector<Unit> units = units_of(text, path);
    EXPECT_EQ(units.size(), 1U) << text;
    return units.front();
}

// A solution to sum_harness() that returns `expression`.
inline std::string returning(const std::string& expression, const std::string& name = "Solution") {
    return "class " + name + " { public: int sum(vector<int>& a) { return " + expression + "; } };\n";
}

inline testing::Matcher<const std::string&> lacks(const std::string& part) {
    return testing::Not(testing::HasSubstr(part));
}

// The message of the Error that `action` throws, or nothing.
template <class Action>
std::string error_from(Action action) {
    try {
        action();
    } catch (const Error& error) {
        return error.what();
    }
    return {};
}

}  // namespace gridjudge
