// The laws of a point [x, y] in the plane.
#pragma once

#include <array>
#include <numbers>

#include "gridjudge/laws/picks.h"

namespace gridjudge::laws {

// point_in_boxes(X): an integer point of the rows [x1, y1, x2, y2], edges included. The boxes share no point.
class PointInBoxes : public Law {
public:
    explicit PointInBoxes(Setting setting) : Law(std::move(setting)) {
        for (const Datum& row : given[0].value.items) {
            const auto side = [&](std::size_t axis) {
                return row.items[axis + 2].number - row.items[axis].number + 1;
            };
            if (row.items.size() != 4 || side(0) <= 0 || side(1) <= 0) continue;
            boxes_.push_back(
                {&row, {static_cast<std::uint64_t>(side(0)), static_cast<std::uint64_t>(side(1))}, {}});
            areas_.push_back(static_cast<double>(side(0)) * static_cast<double>(side(1)));
            totals_.push_back(areas_.back() + (totals_.empty() ? 0 : totals_.back()));
        }
    }

    bool has_result() const override { return !boxes_.empty(); }

    Datum sample(shapes::Random& random) const override {
        const Box& box = boxes_[pick_by_weight(totals_, random)];
        const std::uint64_t across = random.below(box.sides[0]);
        return box.point(across, random.below(box.sides[1]));
    }

    std::optional<std::string> take(const Datum& result) override {
        for (std::size_t i = 0; i < boxes_.size() && result.items.size() == 2; ++i) {
            Box& box = boxes_[i];
            const auto offset = [&](std::size_t axis) {
                return static_cast<std::uint64_t>(result.items[axis].number - box.start(axis));
            };
            if (offset(0) >= box.sides[0] || offset(1) >= box.sides[1]) continue;
            for (const std::size_t axis : {0, 1}) box.drawn[axis].push_back(offset(axis));
            drawn_.push_back(i);
            return std::nullopt;
        }
        return "which is in no box of " + given[0].text;
    }

    Skew skew(Risk risk) const override {
        const auto name = [&](std::uint64_t i) { return "the box " + given.show(*boxes_[i].row); };
        if (Skew skew = find_skew(Pool{boxes_.size(), name, areas_}, drawn_, risk.among(2))) return skew;
        for (std::size_t i = 0; i < boxes_.size(); ++i) {
            if (const Skew skew = skew_within(boxes_[i], risk.among(2 * boxes_.size())))
                return "in " + name(i) + ", " + *skew;
        }
        return std::nullopt;
    }

private:
    struct Box {
        const Datum* row;
        std::array<std::uint64_t, 2> sides;
        std::array<std::vector<std::uint64_t>, 2> drawn;  // offsets from its corner

        std::int64_t start(std::size_t axis) const { return row->items[axis].number; }
        Datum point(std::uint64_t across, std::uint64_t up) const {
            return Datum::pair(start(0) + static_cast<std::int64_t>(across),
                               start(1) + static_cast<std::int64_t>(up));
        }
    };

    Skew skew_within(const Box& box, Risk risk) const {
        risk = risk.among(3);
        for (const std::size_t axis : {0, 1}) {
            const auto name = [&](std::uint64_t offset) {
                return (axis == 0 ? "x = " : "y = ") +
                       std::to_string(box.start(axis) + static_cast<std::int64_t>(offset));
            };
            if (Skew skew = find_skew(Pool{box.sides[axis], name, {}, totals_.back()}, box.drawn[axis], risk))
                return skew;
        }
        const std::uint64_t height = box.sides[1];
        std::vector<std::uint64_t> points = box.drawn[1];
        for (std::size_t i = 0; i < points.size(); ++i) points[i] += box.drawn[0][i] * height;
        const auto name = [&](std::uint64_t i) { return given.show(box.point(i / height, i % height)); };
        return find_skew(Pool{box.sides[0] * height, name, {}, totals_.back()}, points, risk);
    }

    std::vector<Box> boxes_;
    std::vector<double> areas_;
    std::vector<double> totals_;
    std::vector<std::uint64_t> drawn_;
};

// point_in_disc(radius, x, y). Its outcomes are rings of equal area, sectors, and their crossings.
class PointInDisc : public Law {
public:
    explicit PointInDisc(Setting setting)
        : Law(std::move(setting)),
          radius_(given[0].value.real()),
          x_(given[1].value.real()),
          y_(given[2].value.real()),
          rounding_(std::max({std::abs(x_), std::abs(y_), 1e-100}) * 0x1p-50) {}

    bool has_result() const override { return radius_ >= 0 && std::isfinite(radius_ + x_ + y_); }

    Datum sample(shapes::Random& random) const override {
        const double distance = radius_ * std::sqrt(random.fraction());
        const double angle = 2 * std::numbers::pi * random.fraction();
        return Datum::pair(std::bit_cast<std::int64_t>(x_ + distance * std::cos(angle)),
                           std::bit_cast<std::int64_t>(y_ + distance * std::sin(angle)));
    }

    std::optional<std::string> take(const Datum& result) override {
        if (result.items.size() != 2) return "which is no point [x, y]";
        const double across = result.items[0].real() - x_;
        const double up = result.items[1].real() - y_;
        const double distance = std::hypot(across, up);
        if (!(distance <= radius_ + tolerance * std::max(1.0, radius_) + rounding_))
            return "which is outside the disc";
        // Doubles are too coarse to fill a tiny disc evenly.
        if (radius_ < 1e6 * rounding_) return std::nullopt;
        const auto part = [](double fraction) {
            return static_cast<std::uint64_t>(std::min(fraction * parts, parts - 1.0));
        };
        const double turns = std::atan2(up, across) / (2 * std::numbers::pi);
        rings_.push_back(part(distance / radius_ * (distance / radius_)));
        sectors_.push_back(part(turns < 0 ? turns + 1 : turns));
        return std::nullopt;
    }

    Skew skew(Risk risk) const override {
        risk = risk.among(3);
        const auto percent = [](std::uint64_t ring) {
            return std::to_string(std::lround(100 * std::sqrt(static_cast<double>(ring) / parts))) + "%";
        };
        const auto ring = [&](std::uint64_t i) {
            return "a point at " + percent(i) + " to " + percent(i + 1) + " of the radius";
        };
        const auto angles = [](std::uint64_t i) {
            return std::to_string(360 * i / parts) + " to " + std::to_string(360 * (i + 1) / parts) +
                   " degrees";
        };
        const auto sector = [&](std::uint64_t i) { return "a point at " + angles(i); };
        const auto crossing = [&](std::uint64_t i) { return ring(i / parts) + " and " + angles(i % parts); };
        if (Skew skew = find_skew(Pool{parts, ring, {}}, rings_, risk)) return skew;
        if (Skew skew = find_skew(Pool{parts, sector, {}}, sectors_, risk)) return skew;
        std::vector<std::uint64_t> crossings = sectors_;
        for (std::size_t i = 0; i < crossings.size(); ++i) crossings[i] += rings_[i] * parts;
        return find_skew(Pool{parts * parts, crossing, {}}, crossings, risk);
    }

private:
    static constexpr std::uint64_t parts = 8;
    static constexpr double tolerance = 1e-5;  // absolute or relative, as cases write five decimals

    double radius_;
    double x_;
    double y_;
    double rounding_;  // more than a coordinate's error
    std::vector<std::uint64_t> rings_;
    std::vector<std::uint64_t> sectors_;
};

}  // namespace gridjudge::laws
