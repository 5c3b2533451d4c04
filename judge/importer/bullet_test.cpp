#include "importer/test_support.h"

namespace gridjudge::importing {
namespace {

TEST_F(Bullets, Formulas) {
    expect("int f(vector<int>& loads, int k, int n)",
           {{"`0 < loads.size() ≤ 10,000`.", "0 < loads.length <= 10000"},
            {"`loads.length = 2n`", "loads.length == 2 * n"},
            {"`loads.length == 2 * p` and `p < 9`", "loads.length % 2 == 0; p < 9"},
            {"`p + 1 == loads.length` and `loads[i] <= p`", "loads[i] <= p"},
            {"`1 <= k <= 5`, `1 <= n <= 4`", "1 <= k <= 5; 1 <= n <= 4"},
            {"`1 <= K <= 5` and `|n| < 9`", "1 <= k <= 5; abs(n) < 9"},
            {"`1 <= laods[i] <= 9`", "1 <= loads[i] <= 9"},
            {"`loads[i] != loads[i + 1]` for each valid `i`", "loads[i] != loads[i + 1]"},
            {"`loads[i] != loads[j]` for `i != j`", "unique(loads)"},
            {"`loads[i] == -1` or `1 <= loads[i] < n`", "-1 <= loads[i] < n; loads[i] != 0"},
            {"`1 <= k, unknown <= 5`", "1 <= k; k <= 5?"},
            {"`mode == 1`", "?"},
            {"If `k == 1`, then `n <= 5` and `n > 2`.", "if k == 1 then n <= 5 and n > 2"},
            {"`k < 3` or `n < 3`", "if k >= 3 then n < 3"}});
}

TEST_F(Bullets, Numbers) {
    expect("int f(vector<int>& loads, vector<int>& caps, int k, int n)",
           {{"`loads[i]` must be `0`, `4` or `7`.", "loads[i] in {0, 4, 7}"},
            {"`loads[i]` 不是 `0` 就是 `1`", "loads[i] in {0, 1}"},
            {"The size of `loads` lies between `2` and `9`.", "2 <= loads.length <= 9"},
            {"`loads` 的每个元素都在 `[-5, 5]` 之间", "-5 <= loads[*] <= 5"},
            {"`n` is odd.", "n % 2 == 1"},
            {"`loads.length` 是偶数", "loads.length % 2 == 0"},
            {"`n` is divisible by `k`.", "n % k == 0"},
            {"The sum of `loads` never exceeds `10^6`.", "sum(loads[*]) <= 10^6"},
            {"`loads` has at least one `3` and two `4`s.", "count(loads, 3) >= 1; count(loads, 4) >= 2"},
            {"`loads` 中至少有一个 `0`", "count(loads, 0) >= 1"},
            {"`k` is an integer.", ""},
            {"`loads` is a tree.", "?"},
            {"`loads` contains `0`.", "?"}});
}

TEST_F(Bullets, Arrangements) {
    expect("int f(vector<int>& loads, vector<int>& caps, int k, int n)",
           {{"The entries of `loads` and `caps` are pairwise distinct.", "unique(loads); unique(caps)"},
            {"`loads` 中没有重复的元素", "unique(loads)"},
            {"`k` and `n` are different.", "k != n"},
            {"`loads` is strictly increasing.", "increasing(loads)"},
            {"`loads` 按 降序 排列", "loads[j] >= loads[j + 1]"},
            {"`loads` is a permutation of `[0, 1, ..., n - 1]`.", "permutation(loads, 0..n - 1)"},
            {"`loads` is a permutation of `caps`.", "permutation(loads, caps)"},
            {"`loads` and `caps` are of equal size.", "loads.length == caps.length"},
            {"`loads` is not sorted.", "?"},
            {"`loads` is sorted and then shuffled.", "?"}});
}

TEST_F(Bullets, Alphabets) {
    expect("int f(string s, vector<string>& words)",
           {{"s and words[i] are made up of lowercase letters.", "s in 'a'..'z'; words[i] in 'a'..'z'"},
            {"`s` has letters (upper-case and lower-case), digits (`0-9`) and `'_'`.",
             "s in {'0'..'9', 'A'..'Z', '_', 'a'..'z'}"},
            {"`s` has only the digits `'4'` and `'7'`.", "s in {'4', '7'}"},
            {"`s` has letters from `'a'` to `'e'`, and spaces.", "s in {' ', 'a'..'e'}"},
            {"`s` 只由大写字母和 `'#'` 构成。", "s in {'#', 'A'..'Z'}"},
            {"`s` contains just the symbols `\"<>\"`", "s in {'<', '>'}"},
            {"`words[i]` is `\"up\"` or `\"down\"`.", "words[i] in {\"up\", \"down\"}"},
            {"`s` has only digits and has no leading zeros.", "s in '0'..'9'; matches(s, \"0|[1-9][0-9]*\")"},
            {"`s` has only digits and may have leading zero(s).", "s in '0'..'9'"},
            {"The total length of `words` is at most `99`.", "sum(words[*].length) <= 99"},
            {"`s` contains lowercase letters and emoji.", "?"}});
}

TEST_F(Bullets, Tuples) {
    expect("int f(int n, vector<vector<int>>& roads)",
           {{"`0 <= a_i < b_i < n`",
             "0 <= roads[*][0] < roads[*][1] < n; roads[*].length == 2; graph(roads, 0..n - 1)"},
            {"There is exactly one 2 in roads.", "count(roads, 2) == 1; roads[*].length == 2"},
            {"ai != bi", "roads[*][0] != roads[*][1]; roads[*].length == 2"},
            {"The pairs `(a_i, b_i)` are all different.", "unique(roads); roads[*].length == 2"},
            {"`a_i != a_j`", "unique(roads[*][0]); roads[*].length == 2"},
            {"`roads` is ordered by `b_i`.", "sorted(roads[*][1]); roads[*].length == 2"},
            {"No self-loops exist.", "roads[*][0] != roads[*][1]; roads[*].length == 2"}},
           "Here `roads[i] = [a_i, b_i]` joins two towns.");
}

TEST_F(Bullets, Nodes) {
    expect("int f(TreeNode* left, TreeNode* right)",
           {{"Each tree has between `1` and `50` nodes.", "1 <= left.length <= 50; 1 <= right.length <= 50"},
            {"`left` 的节点数在 `[0, 9]` 范围内", "0 <= left.length <= 9"},
            {"`0 <= Node.val <= 9`", "0 <= left[*] <= 9; 0 <= right[*] <= 9"},
            {"Every node has a different value.", "unique(left); unique(right)"},
            {"The tree is at most 10 levels deep.", "?"}});
}

TEST_F(Bullets, EachMethodGetsItsOwnPart) {
    expect("class Shelf { public: Shelf(int n) {} void put(int slot) {} int take(int row) {} };",
           {{"`put` and `take` are called at most `500` times in total.", "calls <= 500; 1 <= calls"},
            {"最多调用 `500` 次 `put` 和 `take`", "calls <= 500; 1 <= calls"},
            {"`1 <= slot, row <= n <= 9`", "1 <= n <= 9; | 1 <= slot <= n <= 9; | 1 <= row <= n <= 9"},
            {"`take` is never called on an empty shelf.", "?"}});
}

}  // namespace
}  // namespace gridjudge::importing
