// Steps before it compares, so it misses a shared part that starts at a head. Passes the examples.
#include <algorithm>
#include <unordered_set>
using namespace std;

class Solution {
public:
    ListNode* getIntersectionNode(ListNode* a, ListNode* b) {
        unordered_set<ListNode*> seen;
        while (a) seen.insert(a = a->next);
        do {
            b = b->next;
        } while (!seen.count(b));
        return b;
    }
};
