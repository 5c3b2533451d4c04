// The laws that pick from a sequence or a range.
#pragma once

#include "gridjudge/laws/law.h"

namespace gridjudge::laws {

// element(X)
class Element : public Law {
public:
    using Law::Law;

    bool has_result() const override { return !given[0].value.items.empty(); }
    Datum sample(shapes::Random& random) const override { return random.pick(given[0].value.items); }

    std::optional<std::string> take(const Datum& result) override {
        const auto [first, last] = given[0].find(result);
        if (first == last) return "which is not in " + given[0].text;
        drawn_.push_back(first);
        return std::nullopt;
    }

    Skew skew(Risk risk) const override {
        return find_skew_of_elements(given[0], drawn_, given.result, risk);
    }

private:
    std::vector<std::uint64_t> drawn_;
};

// index_of(X, value)
class IndexOf : public Law {
public:
    explicit IndexOf(Setting setting) : Law(std::move(setting)) {
        const auto [first, last] = given[0].find(given[1].value);
        indices_ = given[0].order().data() + first;
        count_ = last - first;
    }

    bool has_result() const override { return count_ > 0; }
    Datum sample(shapes::Random& random) const override { return {indices_[random.below(count_)], {}}; }

    std::optional<std::string> take(const Datum& result) override {
        const std::uint32_t* found = std::lower_bound(indices_, indices_ + count_, result.number);
        if (found == indices_ + count_ || *found != result.number)
            return "which is no index at which " + given[0].text + " holds " + given[1].text;
        drawn_.push_back(static_cast<std::uint64_t>(found - indices_));
        return std::nullopt;
    }

    Skew skew(Risk risk) const override {
        const auto name = [&](std::uint64_t i) { return "index " + std::to_string(indices_[i]); };
        return find_skew(Pool{count_, name, {}}, drawn_, risk);
    }

private:
    const std::uint32_t* indices_ = nullptr;  // ascending
    std::size_t count_ = 0;
    std::vector<std::uint64_t> drawn_;
};

// An index with a chance in proportion to its weight, given the running totals.
inline std::size_t pick_by_weight(const std::vector<double>& totals, shapes::Random& random) {
    const double point = std::min(random.fraction() * totals.back(), std::nextafter(totals.back(), 0.0));
    return static_cast<std::size_t>(std::upper_bound(totals.begin(), totals.end(), point) - totals.begin());
}

// by_weight(X)
class ByWeight : public Law {
public:
    explicit ByWeight(Setting setting) : Law(std::move(setting)) {
        for (const Datum& item : given[0].value.items) {
            weights_.push_back(static_cast<double>(item.number));
            totals_.push_back(weights_.back() + (totals_.empty() ? 0 : totals_.back()));
            has_negative_ = has_negative_ || item.number < 0;
        }
    }

    bool has_result() const override { return !totals_.empty() && totals_.back() > 0 && !has_negative_; }
    Datum sample(shapes::Random& random) const override {
        return {static_cast<std::int64_t>(pick_by_weight(totals_, random)), {}};
    }

    std::optional<std::string> take(const Datum& result) override {
        const auto index = static_cast<std::uint64_t>(result.number);
        if (index >= weights_.size()) return "which is no index of " + given[0].text;
        if (weights_[index] == 0) return "whose weight is 0";
        drawn_.push_back(index);
        return std::nullopt;
    }

    Skew skew(Risk risk) const override {
        const auto name = [](std::uint64_t i) { return "index " + std::to_string(i); };
        return find_skew(Pool{weights_.size(), name, weights_}, drawn_, risk);
    }

private:
    std::vector<double> weights_;
    std::vector<double> totals_;
    bool has_negative_ = false;
    std::vector<std::uint64_t> drawn_;
};

// range(low, high, X): outcome 0 is the least number that is not in X.
class InRange : public Law {
public:
    explicit InRange(Setting setting)
        : Law(std::move(setting)), low_(given[0].value.number), high_(given[1].value.number) {
        for (const std::uint32_t i : given[2].order()) {
            const std::int64_t number = given[2].value.items[i].number;
            if (number >= low_ && number <= high_ && (banned_.empty() || banned_.back() != offset_of(number)))
                banned_.push_back(offset_of(number));
        }
    }

    bool has_result() const override { return low_ <= high_ && size() > 0; }
    Datum sample(shapes::Random& random) const override { return {number_of(random.below(size())), {}}; }

    std::optional<std::string> take(const Datum& result) override {
        if (result.number < low_ || result.number > high_)
            return "which is not from " + std::to_string(low_) + " to " + std::to_string(high_);
        const std::uint64_t offset = offset_of(result.number);
        const auto next_banned = std::lower_bound(banned_.begin(), banned_.end(), offset);
        if (next_banned != banned_.end() && *next_banned == offset) return "which is in " + given[2].text;
        drawn_.push_back(offset - static_cast<std::uint64_t>(next_banned - banned_.begin()));
        return std::nullopt;
    }

    Skew skew(Risk risk) const override {
        const auto name = [&](std::uint64_t i) { return std::to_string(number_of(i)); };
        return find_skew(Pool{size(), name, {}, static_cast<double>(offset_of(high_))}, drawn_, risk);
    }

private:
    std::uint64_t offset_of(std::int64_t number) const {
        return static_cast<std::uint64_t>(number) - static_cast<std::uint64_t>(low_);
    }
    std::uint64_t size() const { return offset_of(high_) + 1 - banned_.size(); }

    std::int64_t number_of(std::uint64_t outcome) const {
        const auto later =
            std::partition_point(banned_.begin(), banned_.end(), [&](const std::uint64_t& ban) {
                return ban - static_cast<std::uint64_t>(&ban - banned_.data()) <= outcome;
            });
        const auto skipped = static_cast<std::uint64_t>(later - banned_.begin());
        return static_cast<std::int64_t>(static_cast<std::uint64_t>(low_) + outcome + skipped);
    }

    std::int64_t low_;
    std::int64_t high_;
    std::vector<std::uint64_t> banned_;  // offsets from `low_`, ascending
    std::vector<std::uint64_t> drawn_;
};

}  // namespace gridjudge::laws
