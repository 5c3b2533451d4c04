// distinct_values(X, least..most): how many different scalars X has.
#include <algorithm>
#include <set>

#include "rules/operands.h"

namespace gridjudge {
namespace {

void read_value_count(ExpressionReader& in, Rule& rule) {
    read_scalars(in, rule);
    in.expect(",");
    read_range_from(in, in.expression(), rule);
}

bool has_value_count(const Operands& x) {
    std::vector<Number> numbers = x.numbers;
    std::ranges::sort(numbers);
    const auto count = static_cast<Number>(std::ranges::unique(numbers).begin() - numbers.begin());
    return evaluate(x.rule.from, x.bindings) <= count && count <= evaluate(x.rule.right, x.bindings);
}

std::vector<Rule> value_count_bounds(const Rule& rule, std::span<const Rule>, Number values) {
    std::vector<Rule> bounds{at_most(rule.from, constant(values))};
    if (rule.gathered.size() == 1) bounds.push_back(at_most(rule.from, length(rule.gathered[0].sequence)));
    return bounds;
}

// The values met first stay. Repeats become new values while there are too few.
bool mend_value_count(Operands& x, Mending& mending) {
    const Number least = evaluate(x.rule.from, x.bindings);
    const Number most = evaluate(x.rule.right, x.bindings);
    if (!(least <= most && most >= 1 && least <= x.numbers.size())) return false;
    std::set<Number> seen;
    std::vector<Number> values;
    std::vector<std::size_t> repeats;
    for (std::size_t i = 0; i < x.numbers.size(); ++i) {
        if (seen.contains(x.numbers[i])) {
            repeats.push_back(i);
        } else if (values.size() < most) {
            seen.insert(values.emplace_back(x.numbers[i]));
        } else {
            x.numbers[i] = mending.random.pick(values);
        }
    }
    if (values.size() >= least) return true;
    values.resize(static_cast<std::size_t>(least), Number{values.front()});
    if (!make_distinct(mending.random, mending.domain({}), values)) return false;
    mending.random.shuffle(repeats);
    for (const Number value : values) {
        if (seen.contains(value) || repeats.empty()) continue;
        x.numbers[repeats.back()] = value;
        repeats.pop_back();
    }
    return true;
}

}  // namespace

extern const Precondition distinct_values_precondition{.read = read_value_count,
                                                       .holds = has_value_count,
                                                       .bounds = value_count_bounds,
                                                       .mend = mend_value_count};

}  // namespace gridjudge
