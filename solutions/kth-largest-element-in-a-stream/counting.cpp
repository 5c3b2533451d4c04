// Idea: count each value; the answer never falls, so raise it while at least k values lie above it.
// Cost: O(n + calls + range) time in all; O(range) memory.
#include <vector>
using namespace std;

class KthLargest {
public:
    KthLargest(int k, vector<int>& nums) : k_(k) {
        for (const int value : nums) add(value);
    }

    int add(int val) {
        ++count_[val + limit];
        if (val > answer_) ++above_;
        while (above_ >= k_) {
            ++answer_;
            above_ -= count_[answer_ + limit];
        }
        return answer_;
    }

private:
    static constexpr int limit = 10'000;
    int k_;
    int answer_ = -limit;
    int above_ = 0;
    vector<int> count_ = vector<int>(2 * limit + 1);
};
