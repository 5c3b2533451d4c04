// Idea: remember the address of each node; meeting one again means a cycle.
// Cost: O(n) expected time; O(n) memory.
#include <unordered_set>
using namespace std;

class Solution {
public:
    bool hasCycle(ListNode* head) {
        unordered_set<const ListNode*> visited;
        for (; head; head = head->next) {
            if (!visited.insert(head).second) return true;
        }
        return false;
    }
};
