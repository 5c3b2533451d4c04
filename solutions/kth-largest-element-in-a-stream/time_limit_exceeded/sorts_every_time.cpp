// Sorts a copy of all the values in each add.
#include <algorithm>
#include <vector>
using namespace std;

class KthLargest {
    int k;
    vector<int> values;

public:
    KthLargest(int k, vector<int>& nums) : k(k), values(nums) {}
    int add(int val) {
        values.push_back(val);
        vector<int> v = values;
        sort(v.begin(), v.end());
        return v[v.size() - k];
    }
};
