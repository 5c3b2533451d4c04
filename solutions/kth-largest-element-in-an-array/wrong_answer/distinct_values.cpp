// Counts equal values once.
#include <set>
#include <vector>
using namespace std;

class Solution {
public:
    int findKthLargest(vector<int>& nums, int k) {
        set<int> greatest;
        for (int value : nums) {
            greatest.insert(value);
            if ((int)greatest.size() > k) greatest.erase(greatest.begin());
        }
        return *greatest.begin();
    }
};
