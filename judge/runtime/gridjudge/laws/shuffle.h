// shuffle(X): the elements of X, in any order with the same chance.
#pragma once

#include "gridjudge/laws/law.h"

namespace gridjudge::laws {

class Shuffle : public Law {
public:
    explicit Shuffle(Setting setting) : Law(std::move(setting)), size_(given[0].value.items.size()) {
        sorted_.reserve(size_);
        for (const std::uint32_t i : given[0].order())
            sorted_.push_back(given[0].find(given[0].value.items[i]).first);
    }

    bool has_result() const override { return true; }

    Datum sample(shapes::Random& random) const override {
        Datum result = given[0].value;
        random.shuffle(result.items);
        return result;
    }

    std::optional<std::string> take(const Datum& result) override {
        Order order;
        order.reserve(size_);
        std::vector<std::size_t> used(size_);
        for (const Datum& item : result.items) {
            const auto [first, last] = given[0].find(item);
            if (first == last || used[first] == last - first) break;
            ++used[first];
            order.push_back(first);
        }
        if (order.size() != size_ || result.items.size() != size_)
            return "which is no rearrangement of " + given[0].text;
        drawn_.push_back(std::move(order));
        return std::nullopt;
    }

    // Shuffling one array again and again evens out a bad shuffle's results, so each is also seen as a
    // rearrangement of the one before.
    Skew skew(Risk risk) const override {
        if (drawn_.size() < fewest_draws || size_ < 2) return std::nullopt;
        if (Skew skew = skew_of(drawn_, given[0], given.result, risk.among(2))) return skew;
        if (std::adjacent_find(sorted_.begin(), sorted_.end()) != sorted_.end()) return std::nullopt;
        Given places("", {0, std::vector<Datum>(size_)});
        for (std::size_t place = 0; place < size_; ++place)
            places.value.items[place].number = static_cast<std::int64_t>(place);
        std::vector<Order> moves(drawn_.begin() + 1, drawn_.end());
        Order place_of(size_);
        for (std::size_t i = 0; i < moves.size(); ++i) {
            for (std::size_t place = 0; place < size_; ++place) place_of[drawn_[i][place]] = place;
            for (std::uint64_t& element : moves[i]) element = place_of[element];
        }
        const Skew skew = skew_of(moves, places, {"[i"}, risk.among(2));
        return skew ? "with each element written as its index in the result before, " + *skew : skew;
    }

private:
    // For each element, where its equals begin in the order of X.
    using Order = std::vector<std::uint64_t>;

    static constexpr std::size_t most_for_whole_orders = 5;
    static constexpr std::size_t places_at_each_end = 4;

    Skew skew_of(const std::vector<Order>& orders, const Given& elements, wire::Layout layout,
                 Risk risk) const {
        risk = risk.among(2);
        std::vector<std::uint64_t> drawn(orders.size());
        for (std::size_t place = 0; place < size_; ++place) {
            if (place >= places_at_each_end && place + places_at_each_end < size_ && place != size_ / 2)
                continue;
            for (std::size_t i = 0; i < orders.size(); ++i) drawn[i] = orders[i][place];
            if (const Skew skew = find_skew_of_elements(elements, drawn, layout.element(),
                                                        risk.among(2 * places_at_each_end + 1)))
                return "at index " + std::to_string(place) + ", " + *skew;
        }
        if (size_ > most_for_whole_orders) return std::nullopt;
        std::vector<Order> all{sorted_};
        for (Order next = sorted_; std::next_permutation(next.begin(), next.end());) all.push_back(next);
        for (std::size_t i = 0; i < orders.size(); ++i)
            drawn[i] =
                static_cast<std::uint64_t>(std::lower_bound(all.begin(), all.end(), orders[i]) - all.begin());
        const auto name = [&](std::uint64_t outcome) {
            Datum shown = elements.value;
            for (std::size_t place = 0; place < size_; ++place)
                shown.items[place] = elements.value.items[elements.order()[all[outcome][place]]];
            return show_datum(layout, shown);
        };
        return find_skew(Pool{all.size(), name, {}}, drawn, risk);
    }

    std::size_t size_;
    Order sorted_;
    std::vector<Order> drawn_;
};

}  // namespace gridjudge::laws
