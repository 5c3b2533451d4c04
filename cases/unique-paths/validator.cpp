// There are at most 2 * 10^9 paths.
#include <gridjudge/v1.h>

bool validate(int m, int n) {
    long long paths = 1;
    for (int rows = 2; rows <= m; ++rows) {
        paths = paths * (n + rows - 2) / (rows - 1);
        if (paths > 2'000'000'000) return false;
    }
    return true;
}
