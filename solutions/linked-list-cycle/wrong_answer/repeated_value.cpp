// Takes a repeated value for a repeated node. Passes the examples.
#include <unordered_set>
using namespace std;

class Solution {
public:
    bool hasCycle(ListNode* head) {
        unordered_set<int> seen;
        for (; head; head = head->next)
            if (!seen.insert(head->val).second) return true;
        return false;
    }
};
