// Idea: number subtrees by their value and their children's numbers, so that equal subtrees share a number.
// Cost: O((n + m) log(n + m)) time; O(n + m) memory.
// Subtle: the second tree is in the first exactly if numbering it afterwards needs no new number.
#include <map>
#include <tuple>
using namespace std;

class Solution {
public:
    bool isSubtree(TreeNode* root, TreeNode* subRoot) {
        number(root);
        const int known = ssize(numbers);
        return number(subRoot) <= known;
    }

private:
    map<tuple<int, int, int>, int> numbers;

    int number(const TreeNode* node) {
        if (!node) return 0;
        const int left = number(node->left);
        const int right = number(node->right);
        return numbers.try_emplace({node->val, left, right}, ssize(numbers) + 1).first->second;
    }
};
