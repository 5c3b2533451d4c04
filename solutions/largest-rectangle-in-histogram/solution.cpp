// Idea: stack bars of rising height; a bar that is popped spans from the one under it to the one popping it.
// Cost: O(n) time; O(n) memory.
// Subtle: a bar of height 0 past the end pops those that are left.
#include <algorithm>
#include <iterator>
#include <stack>
#include <vector>
using namespace std;

class Solution {
public:
    int largestRectangleArea(vector<int>& heights) {
        const int n = ssize(heights);
        stack<int> rising;
        int largest = 0;
        for (int right = 0; right <= n; ++right) {
            const int current = right < n ? heights[right] : 0;
            while (!rising.empty() && heights[rising.top()] >= current) {
                const int height = heights[rising.top()];
                rising.pop();
                const int left = rising.empty() ? -1 : rising.top();
                largest = max(largest, height * (right - left - 1));
            }
            rising.push(right);
        }
        return largest;
    }
};
