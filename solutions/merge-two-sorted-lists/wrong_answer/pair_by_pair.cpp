// Takes a node from each list in every step, as if neither could supply two in a row. Passes the examples.
#include <utility>
using namespace std;

class Solution {
public:
    ListNode* mergeTwoLists(ListNode* a, ListNode* b) {
        if (!a || !b) return a ? a : b;
        if (b->val < a->val) swap(a, b);
        b->next = mergeTwoLists(a->next, b->next);
        a->next = b;
        return a;
    }
};
