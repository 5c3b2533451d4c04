// Returns the start of the longest common ending by value.
#include <vector>
using namespace std;

class Solution {
public:
    ListNode* getIntersectionNode(ListNode* a, ListNode* b) {
        vector<ListNode*> x, y;
        for (; a; a = a->next) x.push_back(a);
        for (; b; b = b->next) y.push_back(b);
        ListNode* result = nullptr;
        for (; !x.empty() && !y.empty() && x.back()->val == y.back()->val; x.pop_back(), y.pop_back())
            result = x.back();
        return result;
    }
};
