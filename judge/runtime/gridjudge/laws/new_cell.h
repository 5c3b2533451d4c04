// new_cell(rows, columns, reset): a [row, column] that has not been returned since the last reset.
#pragma once

#include <array>
#include <unordered_set>

#include "gridjudge/laws/law.h"

namespace gridjudge::laws {

class NewCell : public Law {
public:
    explicit NewCell(Setting setting)
        : Law(std::move(setting)),
          rows_(side(given[0])),
          columns_(side(given[1])),
          cells_(rows_ * columns_) {}

    void note(std::size_t /*operand*/, const Datum& /*argument*/) override {
        taken_ = std::unordered_set<std::uint64_t>();
        after_taken_ = 0;
    }

    bool has_result() const override { return taken_.size() < cells_; }

    Datum sample(shapes::Random& random) const override {
        std::uint64_t cell = random.below(cells_);
        while (taken_.contains(cell)) cell = random.below(cells_);
        return datum_of(cell);
    }

    std::optional<std::string> take(const Datum& result) override {
        const auto coordinate = [&](std::size_t i) {
            return static_cast<std::uint64_t>(result.items[i].number);
        };
        if (result.items.size() != 2 || coordinate(0) >= rows_ || coordinate(1) >= columns_)
            return "which is no cell of a " + std::to_string(rows_) + "x" + std::to_string(columns_) +
                   " grid";
        const std::uint64_t cell = coordinate(0) * columns_ + coordinate(1);
        if (taken_.contains(cell))
            return "which it has returned before" +
                   (given[2].text.empty() ? "" : ", with no " + given[2].text + " since");
        if (taken_.size() < turns) by_turn_[taken_.size()].push_back(cell);
        const bool follows = taken_.contains((cell + cells_ - 1) % cells_);
        const double chance = static_cast<double>(after_taken_) / static_cast<double>(cells_ - taken_.size());
        following_.add(follows, chance, margin_for(static_cast<double>(cells_)));
        if (follows) --after_taken_;
        if (!taken_.contains((cell + 1) % cells_)) ++after_taken_;
        all_.push_back(cell);
        taken_.insert(cell);
        return std::nullopt;
    }

    Skew skew(Risk risk) const override {
        risk = risk.among(turns + 2);
        Pool cells{cells_, [&](std::uint64_t cell) { return given.show(datum_of(cell)); }, {}};
        for (std::size_t turn = 0; turn < turns; ++turn) {
            if (const Skew skew = find_skew(cells, by_turn_[turn], risk))
                return "with " + std::to_string(turn) + " taken, " + *skew;
        }
        if (const Skew skew = following_.skew(risk)) return "a cell right after a taken one" + *skew;
        cells.independent = false;
        return find_skew(cells, all_, risk);
    }

private:
    static constexpr std::size_t turns = 8;  // after a reset, that have tallies of their own

    static std::uint64_t side(const Given& length) {
        return static_cast<std::uint64_t>(std::clamp<std::int64_t>(length.value.number, 0, UINT32_MAX));
    }

    Datum datum_of(std::uint64_t cell) const {
        return Datum::pair(static_cast<std::int64_t>(cell / columns_),
                           static_cast<std::int64_t>(cell % columns_));
    }

    std::uint64_t rows_;
    std::uint64_t columns_;
    std::uint64_t cells_;
    std::unordered_set<std::uint64_t> taken_;
    std::vector<std::uint64_t> all_;
    std::array<std::vector<std::uint64_t>, turns> by_turn_;
    std::uint64_t after_taken_ =
        0;             // free cells whose forerunner, in reading order and round the end, is taken
    Event following_;  // that the result is one of those, as when a search steps on from a taken cell
};

}  // namespace gridjudge::laws
