// What a random result may be, and how likely each is. A law follows one object through its calls.
#pragma once

#include <memory>

#include "gridjudge/laws/pool.h"
#include "gridjudge/random.h"

namespace gridjudge::laws {

// The value of an operand.
class Given {
public:
    Given(std::string written, Datum datum) : text(std::move(written)), value(std::move(datum)) {}

    // The indices of a sequence in the order of their elements; worked out once, whichever laws ask.
    const std::vector<std::uint32_t>& order() const {
        if (order_.size() == value.items.size()) return order_;
        order_.resize(value.items.size());
        std::iota(order_.begin(), order_.end(), 0);
        std::stable_sort(order_.begin(), order_.end(),
                         [&](auto a, auto b) { return value.items[a] < value.items[b]; });
        return order_;
    }

    // Where the elements that equal `wanted` begin and end in order().
    std::pair<std::size_t, std::size_t> find(const Datum& wanted) const {
        const std::vector<std::uint32_t>& sorted = order();
        const auto first = std::partition_point(sorted.begin(), sorted.end(),
                                                [&](auto i) { return value.items[i] < wanted; });
        const auto last =
            std::partition_point(first, sorted.end(), [&](auto i) { return value.items[i] == wanted; });
        return {first - sorted.begin(), last - sorted.begin()};
    }

    std::string text;  // as the manifest has it; empty for an operand that is left out
    Datum value;

private:
    mutable std::vector<std::uint32_t> order_;
};

struct Setting {
    std::vector<std::shared_ptr<const Given>> operands;
    wire::Layout result;

    const Given& operator[](std::size_t operand) const { return *operands[operand]; }
    std::string show(const Datum& datum) const { return show_datum(result, datum); }
};

class Law {
public:
    explicit Law(Setting setting) : given(std::move(setting)) {}
    Law(const Law&) = delete;
    Law& operator=(const Law&) = delete;
    virtual ~Law() = default;

    // The method that this operand names was called, with this first argument if it has any.
    virtual void note(std::size_t /*operand*/, const Datum& /*argument*/) {}

    // Whether any result would be legal now. The next two may be called only if so.
    virtual bool has_result() const = 0;
    // One that a right solution might give now.
    virtual Datum sample(shapes::Random& random) const = 0;
    // Records the next result. If it is illegal, completes "returned X, ..." with why.
    virtual std::optional<std::string> take(const Datum& result) = 0;

    // Of all that it has taken.
    virtual Skew skew(Risk risk) const = 0;

protected:
    Setting given;
};

// Of draws from some of a sequence's elements, each as likely as it is frequent. `drawn` holds where each
// one's equals begin in its order().
inline Skew find_skew_of_elements(const Given& sequence, const std::vector<std::uint64_t>& drawn,
                                  wire::Layout element, Risk risk) {
    if (drawn.size() < fewest_draws) return std::nullopt;
    const std::vector<std::uint32_t>& order = sequence.order();
    std::vector<const Datum*> values;
    std::vector<std::uint64_t> outcome_at(order.size());
    Pool pool;
    for (std::size_t i = 0; i < order.size(); ++i) {
        const Datum& value = sequence.value.items[order[i]];
        if (values.empty() || !(*values.back() == value)) {
            values.push_back(&value);
            pool.weights.push_back(0);
        }
        ++pool.weights.back();
        outcome_at[i] = values.size() - 1;
    }
    pool.size = values.size();
    pool.name = [&](std::uint64_t i) { return show_datum(element, *values[i]); };
    std::vector<std::uint64_t> outcomes = drawn;
    for (std::uint64_t& outcome : outcomes) outcome = outcome_at[outcome];
    return find_skew(pool, outcomes, risk);
}

}  // namespace gridjudge::laws
