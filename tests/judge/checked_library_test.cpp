// The checked build takes common standard functions from an optimised library.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "tests/judge/common.h"

namespace gridjudge::tests {

// An optimiser drops reads whose value is not used, so each error here is one whose value is not.
TEST(CheckedLibrary, AnErrorInsideItIsShownAtTheSolutionsLine) {
    const std::vector<std::pair<std::string, std::string>> errors{
        {"vector<vector<bool>> seen(2, vector<bool>(3)); seen[1][3];", "out of range"},
        {"priority_queue<int> heap; heap.pop();", "is empty"},
        {"vector<int> some(3); max(0, *some.end());", "outside an array"},
        {"vector<int> some(3); sort(some.begin(), some.end() + 1);", "outside an array"},
        {"int* key = new int(1); delete key; unordered_map<int, int> counts; counts[*key];",
         "no longer exists"},
        {"vector<int> some(3), all; all.push_back(*some.end());", "outside an array"},
        {"vector<int> some(3); vector<vector<int>> rows; rows.assign(2, vector<int>(2, *some.end()));",
         "outside an array"},
        {"vector<vector<int>> rows(1); auto& first = rows[0]; rows.resize(9); vector<int> copy = first;",
         "no longer exists"},
        {"vector<vector<int>> rows(1); rows[0] < *rows.end();", "outside an array"},
    };
    const Desk desk;
    desk.write("case.txt", "Input: n = 1\nOutput: 0\n");
    for (const auto& [statements, cause] : errors) {
        desk.write("pick.cpp",
                   fmt::format("struct Solution {{ int pick(int n) {{\n{}\nreturn 0; }} }};\n", statements));
        const json result = desk.result({"run", "pick.cpp", "--input", "case.txt"});
        EXPECT_EQ(result["verdict"], "RE") << statements;
        EXPECT_THAT(result.value("message", ""),
                    testing::AllOf(testing::HasSubstr(cause), testing::HasSubstr("pick.cpp:2")));
    }
}

TEST(CheckedLibrary, LeavesConstantExpressionsAndASolutionsOwnOverloadsAlone) {
    const Desk desk;
    desk.write("case.txt", "Input: n = 1\nOutput: 7\n");
    desk.write("pick.cpp", R"(
constexpr int least() {
    vector<vector<int>> rows(2, vector<int>(1, 9));
    rows[1].assign(2, 8);
    rows[1].push_back(5);
    sort(rows[1].begin(), rows[1].end());
    return rows[1][0];
}
static_assert(least() == 5);
namespace std {
bool operator<(const pair<int, int>& a, const pair<int, int>& b) { return a.second < b.second; }
}
struct Solution {
    int pick(int n) {
        vector<pair<int, int>> pairs{{n, 9}, {2, 0}};
        sort(pairs.begin(), pairs.end());
        assert(pairs[0].first == 2);
        return least() + pairs[0].first;
    }
};
)");
    const json result = desk.result({"run", "pick.cpp", "--input", "case.txt"});
    EXPECT_EQ(result["verdict"], "AC") << result.value("message", "");
}

TEST(CheckedLibrary, SuitsASolutionWithItsOwnAllocator) {
    const Desk desk;
    desk.write("case.txt", "Input: n = 1\nOutput: 7\n");
    for (const char* specifier : {"inline", ""}) {
        desk.write("pick.cpp", fmt::format(R"(
alignas(16) char arena[1 << 24];
size_t used;
{0} void* operator new(size_t size) {{ return arena + exchange(used, used + (size + 15) / 16 * 16); }}
{0} void operator delete(void*) noexcept {{}}
{0} void operator delete(void*, size_t) noexcept {{}}
struct Solution {{
    int pick(int n) {{
        vector<int> all(n);
        for (int i = 0; i < 6; ++i) all.push_back(i);
        return all.size();
    }}
}};
)",
                                           specifier));
        const json result = desk.result({"run", "pick.cpp", "--input", "case.txt"});
        EXPECT_EQ(result["verdict"], "AC") << specifier << result.value("message", "");
    }
}

}  // namespace gridjudge::tests
