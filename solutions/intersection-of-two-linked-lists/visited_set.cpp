// Idea: remember the addresses of A's nodes, and find the first node of B among them.
// Cost: O(m + n) expected time; O(m) memory.
#include <unordered_set>
using namespace std;

class Solution {
public:
    ListNode* getIntersectionNode(ListNode* headA, ListNode* headB) {
        unordered_set<const ListNode*> in_a;
        for (; headA; headA = headA->next) in_a.insert(headA);
        while (headB && !in_a.contains(headB)) headB = headB->next;
        return headB;
    }
};
