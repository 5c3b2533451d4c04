// What the end-to-end tests share.
#pragma once

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <thread>

#include "base/text.h"
#include "tests/support/judge_process.h"

namespace gridjudge::tests {

using nlohmann::json;
using testing::HasSubstr;
using testing::Not;

inline constexpr const char* cycles = "detect-cycles-in-2d-grid";

inline std::string in_source(const std::string& relative) {
    return fs::path(GRIDJUDGE_SOURCE_DIR) / relative;
}

inline std::string cycles_solution(const std::string& variant) {
    return in_source(fmt::format("solutions/{}/{}.cpp", cycles, variant));
}

inline std::string solution_with(std::string_view method) {
    return fmt::format("class Solution {{\npublic:\n{}\n}};\n", method);
}

// A solution to the problem that add_total makes, which does `first` before it adds up.
inline std::string total_after(std::string_view first) {
    return solution_with(fmt::format(
        "int total(vector<int>& nums) {{ {}\nreturn accumulate(nums.begin(), nums.end(), 0); }}", first));
}

inline void add_total(const Desk& desk) {
    desk.write("cases/total/problem.toml", R"toml(format = 1
signature = "int total(vector<int>& nums)"
constraints = ["1 <= nums.length <= 4", "-10 <= nums[i] <= 10"]
time_limit_ms = 200
memory_limit_mib = 64
)toml");
    desk.write("cases/total/examples.txt", "Input: nums = [1]\nOutput: 1\n");
    desk.write("solutions/total/solution.cpp", total_after(""));
}

inline std::string message_of(const json& line) {
    return line.value("message", "");
}

inline std::size_t cells_in(const json& grid) {
    return grid.size() * grid.at(0).size();
}

// Waits until it holds; false after two minutes.
template <class Condition>
bool eventually(const Condition& holds) {
    for (int look = 0; look < 6000 && !holds(); ++look)
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
    return holds();
}

}  // namespace gridjudge::tests
