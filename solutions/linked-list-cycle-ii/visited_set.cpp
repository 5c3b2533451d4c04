// Idea: remember the address of each node; the first one met again is the entrance.
// Cost: O(n) expected time; O(n) memory.
#include <unordered_set>
using namespace std;

class Solution {
public:
    ListNode* detectCycle(ListNode* head) {
        unordered_set<const ListNode*> visited;
        while (head && visited.insert(head).second) head = head->next;
        return head;
    }
};
