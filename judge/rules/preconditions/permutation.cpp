// permutation(X, first..last) and permutation(X, Y): X holds those numbers, or Y's elements, in some order.
#include <algorithm>
#include <cmath>
#include <numeric>
#include <unordered_map>

#include "rules/elements.h"
#include "rules/order.h"

namespace gridjudge {
namespace {

struct OfRange {};

constexpr std::array<Shape, 1> permutation_shapes{{{"one_cycle", 2}}};

bool is_of_range(const Rule& rule) {
    return std::any_cast<OfRange>(&rule.details) != nullptr;
}

void read_permutation(ExpressionReader& in, Rule& rule) {
    rule.left = each_element(in, in.expression());
    collect_loops(rule.left, rule.gathered);
    in.expect(",");
    Expression other = in.expression();
    if (other.type.is_scalar() && (in.peek().is("..") || other.op != Expression::Op::Index)) {
        rule.left = in.each_scalar(std::move(rule.left));
        if (!rule.left.is_place() || rule.left.type.kind == Kind::Double) in.fail("expected whole numbers");
        rule.details = OfRange{};
        return read_range_from(in, std::move(other), rule);
    }
    rule.right = each_element(in, std::move(other));
    require_comparable(in, rule);
}

bool has_size_of_range(const Operands& x) {
    return evaluate(range_size(x.rule), x.bindings) == static_cast<Number>(x.numbers.size());
}

bool is_permutation(const Operands& x) {
    if (!is_of_range(x.rule)) {
        std::vector<std::string> own = keys_of_x(x);
        std::vector<std::string> other = keys_of_y(x);
        std::ranges::sort(own);
        std::ranges::sort(other);
        return own == other;
    }
    if (!has_size_of_range(x)) return false;
    const Number first = evaluate(x.rule.from, x.bindings);
    std::vector<bool> seen(x.numbers.size());
    return std::ranges::all_of(x.numbers, [&](Number number) {
        if (number < first || number - first >= static_cast<Number>(seen.size())) return false;
        auto bit = seen[static_cast<std::size_t>(number - first)];
        return !bit && (bit = true);
    });
}

// The number of elements that a place runs over, if its rows are equally long.
Expression count_of(const Expression& place) {
    std::vector<Loop> loops;
    collect_loops(place, loops);
    Expression count = length(loops.front().sequence);
    for (std::size_t i = 1; i < loops.size(); ++i)
        count = arithmetic(Expression::Op::Multiply, std::move(count), length(loops[i].sequence));
    return count;
}

std::vector<Rule> permutation_bounds(const Rule& rule, std::span<const Rule>, Number) {
    if (is_of_range(rule)) {
        const CellTraits& cells = rule.left.type.traits().cells;
        return {equal_to(count_of(rule.left), range_size(rule)), at_most(rule.from, rule.left),
                at_most(rule.left, rule.right), at_most(constant(cells.least), rule.from),
                at_most(rule.right, constant(cells.greatest))};
    }
    std::vector<Rule> bounds = bounds_within_y(rule);
    bounds.push_back(equal_to(count_of(rule.left), count_of(rule.right)));
    return bounds;
}

// Each number is replaced by its rank. Equal ones are ranked at random, unless the input is to be in order.
bool rank_numbers(Operands& x, Mending& mending) {
    if (!has_size_of_range(x)) return false;
    const Style style = mending.manner.style;
    for (std::size_t i = 0; i < x.numbers.size(); ++i) {
        const double tie = style == Style::Ascending ? 0
                           : style == Style::Descending
                               ? 1 - static_cast<double>(i + 1) / static_cast<double>(x.numbers.size())
                               : mending.random.fraction();
        x.numbers[i] += tie;
    }
    Number next = evaluate(x.rule.from, x.bindings);
    for (const std::size_t position : positions_by_rank(x.numbers)) x.numbers[position] = next++;
    return true;
}

// Elements that Y has no match for are replaced by those of Y that are left over.
bool match_elements(Operands& x, Mending& mending) {
    std::vector<std::string> own = keys_of_x(x);
    std::vector<std::string> other = keys_of_y(x);
    if (own.size() != other.size()) return false;
    std::unordered_map<std::string, std::size_t> unmatched;
    for (const std::string& key : other) ++unmatched[key];
    const auto take = [&](const std::string& key) {
        const auto found = unmatched.find(key);
        if (found == unmatched.end() || found->second == 0) return false;
        --found->second;
        return true;
    };
    std::vector<std::size_t> strangers;
    for (std::size_t i = 0; i < own.size(); ++i) {
        if (!take(own[i])) strangers.push_back(i);
    }
    mending.random.shuffle(strangers);
    auto stranger = strangers.begin();
    for (const std::string& key : other) {
        if (take(key)) own[*stranger++] = key;
    }
    store_keys(x, own);
    return true;
}

// Position i holds the number that leads to the next position, in one cycle through them all.
void construct_cycle(Operands& x, Mending& mending) {
    if (mending.manner.shape != permutation_shapes[0].name || !is_of_range(x.rule)) return;
    std::vector<std::size_t> tour(x.numbers.size());
    std::iota(tour.begin(), tour.end(), 0);
    if (mending.manner.variation > 0) mending.random.shuffle(tour);
    const Number first = evaluate(x.rule.from, x.bindings);
    for (std::size_t i = 0; i < tour.size() && !std::isnan(first); ++i)
        x.numbers[tour[i]] = first + static_cast<Number>(tour[(i + 1) % tour.size()]);
}

bool enumerate_orders(Operands& x, Mending&, const Shaping::Chooser& choose) {
    const auto arrange = [&](auto& elements, const auto& repeats) {
        for (std::size_t i = 0; i < elements.size(); ++i) {
            const auto from = elements.begin() + static_cast<std::ptrdiff_t>(i);
            const auto chosen = from + static_cast<std::ptrdiff_t>(choose(elements.size() - i));
            if (chosen != from && repeats(*chosen, *(chosen - 1))) return false;
            std::rotate(from, chosen, chosen + 1);
        }
        return true;
    };
    if (is_of_range(x.rule)) {
        if (!has_size_of_range(x)) return false;
        std::iota(x.numbers.begin(), x.numbers.end(), evaluate(x.rule.from, x.bindings));
        return arrange(x.numbers, std::equal_to());
    }
    std::vector<std::string> keys = keys_of_y(x);
    std::ranges::sort(keys);
    // Words and rows would change their lengths, so they are left to the filter.
    if (!x.rule.left.type.is_scalar()) return true;
    if (keys.size() != x.numbers.size() || !arrange(keys, std::equal_to())) return false;
    store_keys(x, keys);
    return true;
}

}  // namespace

extern const Precondition permutation_precondition{
    .read = read_permutation,
    .holds = is_permutation,
    .bounds = permutation_bounds,
    .mend =
        [](Operands& x, Mending& mending) {
            return is_of_range(x.rule) ? rank_numbers(x, mending) : match_elements(x, mending);
        },
    .construct = construct_cycle,
    .shapes = permutation_shapes,
    .enumerate = enumerate_orders,
    .plural = "permutations",
};

}  // namespace gridjudge
