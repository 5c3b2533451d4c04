#include "tests/judge/common.h"

namespace gridjudge::tests {
namespace {

// Stresses a wrong solution against a right one, on a problem that the judge has never seen.
json stress_pair(const std::string& right, std::string_view correct, std::string_view mistake) {
    const Desk desk;
    desk.write("right.cpp", right);
    desk.write("wrong.cpp", replace_all(right, correct, mistake));
    return desk.result({"stress", "wrong.cpp", "--against", "right.cpp", "--seed", "1", "--cases", "20000"});
}

TEST(Types, EveryKindOfArgumentArrivesWhole) {
    const Desk desk;
    desk.write("mine.cpp", solution_with(R"(
vector<string> show(bool b, char c, long long n, double x, string s, vector<vector<bool>>& v, vector<ListNode*>& lists, TreeNode* t) {
    return {to_string(b), {c}, to_string(n), to_string(x), s, to_string(v[1][0]), to_string(lists[1]->next->val), to_string(t->right->left->val)};
})"));
    desk.write("cases.txt",
               "true\n\"q\"\n-9007199254740993\n2.5\n\"a b\"\n[[false],[true]]\n[[],[4,5]]\n[1,null,2,3]\n");
    const json result = desk.result({"run", "mine.cpp", "--input", "cases.txt"});
    EXPECT_EQ(result["outputs"],
              json::parse(R"([["1","q","-9007199254740993","2.500000","a b","1","5","3"]])"))
        << result;
    EXPECT_EQ(result["compared"], 0);
}

TEST(Types, ATreeShrinksToTheSmallestThatFails) {
    const json result = stress_pair(
        solution_with("int depth(TreeNode* t) { return t ? 1 + max(depth(t->left), depth(t->right)) : 0; }"),
        "max(depth(t->left), depth(t->right))", "depth(t->left ? t->left : t->right)");
    EXPECT_EQ(result["verdict"], "WA") << result;
    EXPECT_EQ(std::ranges::count(result["failure"]["input"][0].dump(), '0'), 4) << result;
}

TEST(Types, AReturnedListWithACycleIsAWrongAnswer) {
    const json result = stress_pair(solution_with(R"(ListNode* flip(ListNode* head) {
    ListNode* done = nullptr; while (head) { auto* rest = head->next; head->next = done; done = head; head = rest; } return done; })"),
                                    "done = nullptr", "done = head");
    EXPECT_EQ(result["verdict"], "WA");
    EXPECT_THAT(message_of(result), HasSubstr("cycle"));
}

TEST(Types, AVoidMethodAnswersInItsFirstReference) {
    const json result =
        stress_pair(solution_with("void order(int k, vector<int>& nums) { sort(nums.begin(), nums.end()); }"),
                    "nums.end()", "nums.end() - 1");
    EXPECT_EQ(result["failure"]["input"][1].size(), 2) << result;
    EXPECT_EQ(result["failure"]["actual"], result["failure"]["input"][1]);
}

TEST(Types, ADesignClassFailsOnTheFewestCalls) {
    const json result = stress_pair(R"(class Counter {
    map<int, int> counts;
public:
    Counter(int unused) {}
    void add(int key) { counts[key] += 1; }
    int count(int key) { return counts[key]; }
};)",
                                    "+= 1", "= 1");
    EXPECT_EQ(result["failure"]["input"],
              json::parse(R"([["Counter","add","add","count"],[[1],[1],[1],[1]]])"))
        << result;
    EXPECT_EQ(result["failure"]["expected"], json::parse("[null,null,null,2]"));
}

TEST(Types, AReturnedLengthAndAnyOrderAreHonoured) {
    const Desk desk;
    desk.write("cases/keep/problem.toml", R"toml(format = 1
signature = "int keep(vector<int>& nums)"
constraints = ["0 <= nums.length <= 3", "0 <= nums[i] <= 2"]
output = "nums"
compare = "any_order"
)toml");
    desk.write("cases/keep/examples.txt", "Input: nums = [2,0,1]\nOutput: 2, nums = [1,2,_]\n");
    desk.write(
        "mine.cpp",
        solution_with(
            "int keep(vector<int>& nums) { return remove(nums.begin(), nums.end(), 0) - nums.begin(); }"));
    const json result = desk.result({"run", "mine.cpp"});
    EXPECT_EQ(result["verdict"], "AC");
    EXPECT_EQ(result["outputs"], json::parse("[[2,1]]"));
}

TEST(Types, AnUnsupportedTypeIsNamed) {
    const Desk desk;
    desk.write("mine.cpp", solution_with("int count(map<int, int>& seen) { return 0; }"));
    const Finished finished = desk.judge({"stress", "mine.cpp", "--against", "mine.cpp"});
    EXPECT_EQ(finished.status, 2);
    EXPECT_THAT(finished.err, HasSubstr("map<int"));
}

}  // namespace
}  // namespace gridjudge::tests
