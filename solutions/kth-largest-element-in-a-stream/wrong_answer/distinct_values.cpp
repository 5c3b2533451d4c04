// Keeps the values in a set, which drops repeats.
#include <set>
#include <vector>
using namespace std;

class KthLargest {
    size_t k;
    set<int> values;

public:
    KthLargest(int k, vector<int>& nums) : k(k), values(nums.begin(), nums.end()) {}
    int add(int val) {
        values.insert(val);
        while (values.size() > k) values.erase(values.begin());
        return *values.begin();
    }
};
