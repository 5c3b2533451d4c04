// Mistakes that only inputs within a precondition can show.
#include "tests/judge/common.h"

namespace gridjudge::tests {
namespace {

TEST(Preconditions, AMistakeOnTreesIsShownOnTheSmallestTree) {
    const Desk desk;
    const auto widest = [](std::string_view cap) {
        return solution_with(fmt::format(R"(int widest(vector<int>& weight, vector<vector<int>>& edges) {{
            vector<int> degree(weight.size());
            for (auto& edge : edges) ++degree.at(edge[0]), ++degree.at(edge[1]);
            return min({}, *max_element(degree.begin(), degree.end())); }})",
                                         cap));
    };
    desk.write("right.cpp", widest("INT_MAX"));
    desk.write("capped.cpp", widest("20"));
    const json result =
        desk.result({"submit", "capped.cpp", "--against", "right.cpp", "--where",
                     "1 <= weight.length <= 5000", "--where", "tree(edges, 0..weight.length - 1)"});
    EXPECT_EQ(result["verdict"], "WA");
    EXPECT_EQ(result["verified"], true);
    EXPECT_EQ(result["failure"]["input"][0].size(), 22);
    EXPECT_EQ(result["failure"]["expected"], 21);
}

TEST(Preconditions, AValidatorOfSearchTreesStillGetsLargeOnes) {
    const Desk desk;
    desk.write("cases/least/problem.toml", R"toml(format = 1
signature = "int least(TreeNode* root)"
constraints = ["1 <= root.length <= 1000", "0 <= root[*] <= 10^4"]
)toml");
    desk.write("cases/least/validator.cpp", R"(#include <gridjudge/v1.h>
bool validate(const gridjudge::v1::Tree& tree) {
    std::deque<std::pair<long, long>> places{{-1, 10001}};
    for (const auto& node : tree.values) {
        const auto [low, high] = places.front();
        places.pop_front();
        if (!node) continue;
        if (*node <= low || *node >= high) return false;
        places.insert(places.end(), {{low, *node}, {*node, high}});
    }
    return true;
})");
    desk.write("buffer.cpp", solution_with(R"(int n = 0, v[100];
        void walk(TreeNode* node) { if (node) walk(node->left), v[n++] = node->val, walk(node->right); }
        int least(TreeNode* root) { walk(root); return v[0]; })"));
    const json result = desk.result({"submit", "buffer.cpp"});
    EXPECT_EQ(result["verdict"], "RE");
    EXPECT_GT(result["failure"]["input"][0].size(), 100) << result;
    EXPECT_FALSE(result["failure"].contains("preceded_by"));
}

}  // namespace
}  // namespace gridjudge::tests
