// held(add, remove, repeats): one of the values that the object holds.
#pragma once

#include <map>

#include "gridjudge/laws/law.h"

namespace gridjudge::laws {

class Held : public Law {
public:
    using Law::Law;

    void note(std::size_t operand, const Datum& value) override {
        const bool adds = operand == 0;
        const auto found = places_.find(value);
        if (adds ? found != places_.end() && given[2].text.empty() : found == places_.end()) return;
        if (is_worth_a_tally()) stretches_.push_back(stretch());
        drawn_.clear();
        if (adds) {
            places_.emplace(value, values_.size());
            values_.push_back(std::prev(places_.upper_bound(value)));
            return;
        }
        values_.back()->second = found->second;
        values_[found->second] = values_.back();
        values_.pop_back();
        places_.erase(found);
    }

    bool has_result() const override { return !values_.empty(); }
    Datum sample(shapes::Random& random) const override { return random.pick(values_)->first; }

    std::optional<std::string> take(const Datum& result) override {
        if (places_.find(result) == places_.end()) return "which is not held at that point";
        drawn_.push_back(result);
        return std::nullopt;
    }

    Skew skew(Risk risk) const override {
        risk = risk.among(stretches_.size() + 1);
        for (const Stretch& earlier : stretches_) {
            if (Skew skew = skew_of(earlier, risk)) return skew;
        }
        return is_worth_a_tally() ? skew_of(stretch(), risk) : std::nullopt;
    }

private:
    using Places = std::multimap<Datum, std::size_t>;

    // Draws with no change between them.
    struct Stretch {
        Given held;
        std::vector<std::uint64_t> drawn;
    };

    // Copying what is held must not cost much more than the draws did.
    bool is_worth_a_tally() const { return drawn_.size() >= std::max(fewest_draws, values_.size() / 16); }

    Stretch stretch() const {
        Stretch made{{"", {}}, {}};
        made.held.value.items.reserve(places_.size());
        for (const auto& entry : places_) made.held.value.items.push_back(entry.first);
        made.drawn.reserve(drawn_.size());
        for (const Datum& result : drawn_) made.drawn.push_back(made.held.find(result).first);
        return made;
    }

    Skew skew_of(const Stretch& one, Risk risk) const {
        const Skew skew = find_skew_of_elements(one.held, one.drawn, given.result, risk);
        const std::string list = "[" + std::string(given.result.forms);
        return skew ? "with " + show_datum({list}, one.held.value) + " held, " + *skew : skew;
    }

    Places places_;  // each value's place in `values_`
    std::vector<Places::iterator> values_;
    std::vector<Datum> drawn_;  // since the last change
    std::vector<Stretch> stretches_;
};

}  // namespace gridjudge::laws
