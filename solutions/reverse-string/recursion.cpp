// Idea: a reversal swaps the two ends, and reverses what lies between them.
// Cost: O(n) time; O(n) stack, unless the compiler turns the tail call into a loop.
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    void reverseString(vector<char>& s) { reverse_between(s, 0, ssize(s) - 1); }

private:
    static void reverse_between(vector<char>& s, int left, int right) {
        if (left >= right) return;
        swap(s[left], s[right]);
        reverse_between(s, left + 1, right - 1);
    }
};
