// The power is defined, and at most 10^4 in magnitude.
#include <gridjudge/v1.h>

#include <cmath>

bool validate(double x, int n) {
    return (x != 0 || n > 0) && std::abs(std::pow(x, n)) <= 1e4;
}
