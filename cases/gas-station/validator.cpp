// At most one start completes the lap.
#include <gridjudge/v1.h>

bool validate(const std::vector<int>& gas, const std::vector<int>& cost) {
    const int n = std::ssize(gas);
    // balance[i] is the fuel on arrival at station i from station 0, if it could go below zero.
    std::vector<int> balance(n + 1);
    for (int i = 0; i < n; ++i) balance[i + 1] = balance[i] + gas[i] - cost[i];
    if (balance[n] < 0) return true;
    // A start works if the balance never falls below its own, in the rest of this lap or in the next.
    int lowest_ahead = balance[n] + std::ranges::min(balance);
    int starts = 0;
    for (int i = n - 1; i >= 0; --i) {
        if (balance[i] > lowest_ahead) continue;
        lowest_ahead = balance[i];
        ++starts;
    }
    return starts == 1;
}
