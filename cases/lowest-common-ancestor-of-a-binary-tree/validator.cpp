// The depths add up to no more than in a chain of 10,000 nodes. That sum is the work of searching each
// subtree anew, which is meant to pass, but would fit no time limit on a chain of the greatest length.
#include <gridjudge/v1.h>

bool validate(const gridjudge::v1::Tree& root, int /*p*/, int /*q*/) {
    constexpr long long longest_chain = 10'000;
    std::vector<int> depths{1};
    long long total = 1;
    for (std::size_t slot = 1; slot < root.values.size(); ++slot) {
        if (!root.values[slot]) continue;
        depths.push_back(depths[(slot - 1) / 2] + 1);
        total += depths.back();
    }
    return total <= longest_chain * (longest_chain + 1) / 2;
}
