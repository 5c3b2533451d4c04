#include "check/timing/growth.h"

#include <gtest/gtest.h>
#include <cmath>

namespace gridjudge {
namespace {

std::vector<Timing> power_law(double exponent) {
    std::vector<Timing> points;
    for (std::uint64_t elements = 4; elements < 300'000; elements *= 4) {
        points.push_back({.elements = elements, .median_ms = 1e-5 * std::pow(elements, exponent)});
    }
    return points;
}

}  // namespace

TEST(Exponent, IsTheSlopeOfAPowerLaw) {
    for (const double exponent : {0.0, 1.0, 1.5, 2.0})
        EXPECT_NEAR(fit_exponent(power_law(exponent)), exponent, 1e-9);
    EXPECT_EQ(read_exponent(1.1, "cells"), "linear in cells");
    EXPECT_EQ(read_exponent(1.9, "calls"), "quadratic in calls");
}

TEST(Exponent, IgnoresTheOverheadThatRulesSmallSizes) {
    std::vector<Timing> points = power_law(1);
    for (Timing& point : points) point.median_ms += 0.002;
    EXPECT_NEAR(fit_exponent(points), 1, 0.02);
}

}  // namespace gridjudge
