// Idea: with the nodes in an array, both ends are at hand; link them while closing in.
// Cost: O(n) time; O(n) memory.
#include <iterator>
#include <vector>
using namespace std;

class Solution {
public:
    void reorderList(ListNode* head) {
        vector<ListNode*> nodes;
        for (; head; head = head->next) nodes.push_back(head);
        const int n = ssize(nodes);
        for (int low = 0, high = n - 1; low < high; ++low, --high) {
            nodes[low]->next = nodes[high];
            nodes[high]->next = nodes[low + 1];
        }
        nodes[n / 2]->next = nullptr;
    }
};
