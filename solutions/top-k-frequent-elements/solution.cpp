// Idea: count the values, and pass them through a heap that keeps only the k most frequent.
// Cost: O(n + d log k) expected time for d distinct values; O(d) memory.
#include <functional>
#include <queue>
#include <unordered_map>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> topKFrequent(vector<int>& nums, int k) {
        unordered_map<int, int> copies;
        for (const int value : nums) ++copies[value];
        priority_queue<pair<int, int>, vector<pair<int, int>>, greater<>> rarest_first;
        for (const auto& [value, count] : copies) {
            rarest_first.emplace(count, value);
            if (ssize(rarest_first) > k) rarest_first.pop();
        }
        vector<int> chosen;
        for (; !rarest_first.empty(); rarest_first.pop()) chosen.push_back(rarest_first.top().second);
        return chosen;
    }
};
