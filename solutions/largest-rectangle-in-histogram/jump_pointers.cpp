// Idea: find the nearest lower bar on each side of every bar, by jumping along its neighbours' answers.
// Cost: O(n) time, since a bar that is jumped over is never visited again; O(n) memory.
#include <algorithm>
#include <iterator>
#include <vector>
using namespace std;

class Solution {
public:
    int largestRectangleArea(vector<int>& heights) {
        const int n = ssize(heights);
        vector<int> left(n), right(n);
        for (int i = 0; i < n; ++i) {
            left[i] = i - 1;
            while (left[i] >= 0 && heights[left[i]] >= heights[i]) left[i] = left[left[i]];
        }
        int largest = 0;
        for (int i = n - 1; i >= 0; --i) {
            right[i] = i + 1;
            while (right[i] < n && heights[right[i]] >= heights[i]) right[i] = right[right[i]];
            largest = max(largest, heights[i] * (right[i] - left[i] - 1));
        }
        return largest;
    }
};
