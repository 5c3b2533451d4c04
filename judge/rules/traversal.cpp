#include "rules/traversal.h"

#include <algorithm>
#include <map>

#include "rules/elements.h"
#include "rules/order.h"

namespace gridjudge {
namespace {

bool has_inorder(const Rule& rule) {
    return rule.right.is_place();
}

// Read backwards, a listing with parents last is that of the mirror image with parents first.
std::vector<Number> as_parents_first(const Rule& rule, std::vector<Number> numbers) {
    if (std::any_cast<Parents>(rule.details) == Parents::Last) std::ranges::reverse(numbers);
    return numbers;
}

// Nothing if a value repeats, or X has another length.
std::optional<std::vector<Number>> inorder_for(const Operands& x) {
    std::vector<Number> nodes = x.numbers;
    if (has_inorder(x.rule)) {
        const Value* y = find_sequence(x.rule.right.operands[0], x.bindings);
        if (y == nullptr || y->size() != nodes.size()) return std::nullopt;
        nodes.assign(y->cells.begin(), y->cells.end());
    } else {
        std::ranges::sort(nodes);
    }
    if (!has_no_repeats({x.rule, x.bindings, nullptr, nodes})) return std::nullopt;
    return as_parents_first(x.rule, std::move(nodes));
}

// The listing of the tree in which `root_of` picks the root of the nodes from `first` up to `last`.
std::vector<Number> list_tree(
    const Rule& rule, const std::vector<Number>& inorder,
    const std::function<std::size_t(std::size_t first, std::size_t last)>& root_of) {
    std::vector<Number> listing;
    for (std::vector<std::pair<std::size_t, std::size_t>> parts{{0, inorder.size()}}; !parts.empty();) {
        const auto [first, last] = parts.back();
        parts.pop_back();
        if (first == last) continue;
        const std::size_t root = root_of(first, last);
        listing.push_back(inorder[root]);
        parts.insert(parts.end(), {{root + 1, last}, {first, root}});
    }
    return as_parents_first(rule, std::move(listing));
}

// Of the tree in which whatever X lists earlier is nearer the root. It is X itself if X is a listing.
std::vector<Number> nearest_listing(const Operands& x, const std::vector<Number>& inorder) {
    std::map<Number, std::size_t> turns;
    for (const Number number : as_parents_first(x.rule, x.numbers)) turns.emplace(number, turns.size());
    std::vector<std::size_t> turn_of;
    turn_of.reserve(inorder.size());
    for (const Number node : inorder) turn_of.push_back(turns.emplace(node, turns.size()).first->second);
    // Where each node's subtree would end on either side. A root is met by stepping in from both ends at
    // once.
    const std::size_t count = inorder.size();
    std::vector<std::pair<std::size_t, std::size_t>> spans(count, {0, count});
    std::vector<std::size_t> rising;
    for (std::size_t node = 0; node < count; rising.push_back(node++)) {
        for (; !rising.empty() && turn_of[rising.back()] > turn_of[node]; rising.pop_back())
            spans[rising.back()].second = node;
        if (!rising.empty()) spans[node].first = rising.back() + 1;
    }
    return list_tree(x.rule, inorder, [&](std::size_t first, std::size_t last) {
        for (std::size_t step = 0;; ++step) {
            for (const std::size_t node : {first + step, last - 1 - step}) {
                if (spans[node] == std::pair(first, last)) return node;
            }
        }
    });
}

// Y's values are another precondition's to choose, so only those of a search tree are chosen here.
std::optional<std::vector<Number>> distinct_inorder(Operands& x, Mending& mending) {
    if (!has_inorder(x.rule)) replace_repeats(x, mending);
    return inorder_for(x);
}

}  // namespace

void read_traversal(ExpressionReader& in, Rule& rule, Parents parents) {
    const auto read_numbers = [&] {
        return read_place(in, "a list of whole numbers", [](const Type& type) {
            return type.kind == Kind::Vector && type.element().traits().integer;
        });
    };
    rule.left = read_numbers();
    if (in.accept(",")) rule.right = in.each_element_of(read_numbers());
    rule.details = parents;
}

bool is_traversal(const Operands& x) {
    const std::optional<std::vector<Number>> inorder = inorder_for(x);
    return inorder && nearest_listing(x, *inorder) == x.numbers;
}

std::vector<Rule> traversal_bounds(const Rule& rule, std::span<const Rule> rules, Number values) {
    if (!has_inorder(rule)) return no_longer_than_its_values(rule, rules, values);
    std::vector<Rule> bounds = bounds_within_y({.left = any_element(rule.left), .right = rule.right});
    bounds.push_back(equal_to(length(rule.left), length(rule.right.operands[0])));
    return bounds;
}

bool mend_traversal(Operands& x, Mending& mending) {
    // With repeats in Y there is nothing to do until they are gone.
    if (const auto inorder = distinct_inorder(x, mending)) x.numbers = nearest_listing(x, *inorder);
    return true;
}

void construct_traversal(Operands& x, Mending& mending) {
    const std::optional<std::vector<Number>> inorder = distinct_inorder(x, mending);
    if (!inorder) return;
    const bool chain = mending.manner.shape == traversal_shapes[0].name;
    x.numbers = list_tree(x.rule, *inorder, [&](std::size_t first, std::size_t last) {
        if (!chain) return mending.random.between(first, last - 1);
        const std::uint64_t side =
            mending.manner.variation < 2 ? mending.manner.variation : (last - first) % 2;
        return side == 0 ? last - 1 : first;
    });
}

bool enumerate_traversal(Operands& x, Mending& mending, const Shaping::Chooser& choose) {
    if (!has_inorder(x.rule) &&
        !choose_rising(mending.domain({}), choose, x.numbers, [](std::size_t) { return true; }))
        return false;
    const std::optional<std::vector<Number>> inorder = inorder_for(x);
    if (!inorder) return false;
    x.numbers = list_tree(x.rule, *inorder,
                          [&](std::size_t first, std::size_t last) { return first + choose(last - first); });
    return true;
}

}  // namespace gridjudge
