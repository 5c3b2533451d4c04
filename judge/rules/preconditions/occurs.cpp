// occurs(x, Y): x, or each element that x runs over, is an element of Y.
#include <algorithm>
#include <unordered_set>

#include "rules/calls/keys.h"
#include "rules/elements.h"

namespace gridjudge {
namespace {

constexpr std::array<Shape, 1> occurrence_shapes{{{"found_at_an_end", 2}}};

// A number that is no part of the input cannot be changed, so Y must be: `1 <= count(Y, x)`.
Rule counted_at_least_once(ExpressionReader& in, Expression x, Expression y) {
    if (std::vector<Loop> loops; !collect_loops(x, loops) || !loops.empty())
        in.fail("a computed value must be one number, with no index that runs");
    Expression count{.op = Expression::Op::Count, .operands = {in.each_scalar(std::move(y)), std::move(x)}};
    collect_loops(count.operands[0], count.loops);
    return at_most(constant(1), std::move(count));
}

void read_occurrence(ExpressionReader& in, Rule& rule) {
    rule.left = in.expression();
    in.expect(",");
    rule.right = each_element(in, in.expression());
    if (!rule.left.is_place()) {
        rule = counted_at_least_once(in, rule.left, rule.right);
        return;
    }
    // `occurs(part, whole)` and `occurs(x, grid)` can only mean their elements.
    const auto depth = [](const Type& type) {
        int levels = 0;
        for (const Type* inner = &type; inner->is_sequence(); inner = &inner->element()) ++levels;
        return levels;
    };
    while (depth(rule.left.type) > depth(rule.right.type))
        rule.left = in.each_element_of(std::move(rule.left));
    while (depth(rule.left.type) < depth(rule.right.type))
        rule.right = in.each_element_of(std::move(rule.right));
    require_comparable(in, rule);
    collect_loops(rule.left, rule.gathered);
    // What the constructor was given is looked through once, and not for each call.
    const Scope& scope = in.scope();
    rule.follows_calls = rule.left.op == Expression::Op::Parameter && rule.left.slot >= scope.inherited &&
                         root_parameter(rule.right) < scope.inherited;
    if (!rule.follows_calls) return;
    Roles roles(scope.methods.size());
    roles.argument = rule.left.slot - scope.inherited;
    rule.details = std::move(roles);
}

bool all_occur(const Operands& x) {
    const std::vector<std::string> own = keys_of_x(x);
    const std::vector<std::string> others = keys_of_y(x);
    if (own.size() == 1) return std::ranges::find(others, own[0]) != others.end();
    const std::unordered_set<std::string_view> present(others.begin(), others.end());
    return std::ranges::all_of(own, [&](const std::string& key) { return present.contains(key); });
}

bool must_differ(const Rule& rule, std::span<const Rule> rules) {
    return rule.gathered.size() == 1 &&
           (is_said_of(rules, "unique", rule.gathered[0].sequence) || is_said_of(rules, "unique", rule.left));
}

std::vector<Rule> occurrence_bounds(const Rule& rule, std::span<const Rule> rules, Number) {
    std::vector<Rule> bounds = bounds_within_y(rule);
    std::vector<Loop> loops;
    collect_loops(rule.right, loops);
    if (loops.size() == 1 && must_differ(rule, rules))
        bounds.push_back(at_most(length(rule.gathered[0].sequence), length(loops[0].sequence)));
    return bounds;
}

bool replace_strangers(Operands& x, Mending& mending) {
    std::vector<std::string> own = keys_of_x(x);
    std::vector<std::string> choices = keys_of_y(x);
    std::erase_if(choices, std::not_fn(admission_to_x(x, mending)));
    const std::unordered_set<std::string> present(choices.begin(), choices.end());
    const bool distinct = must_differ(x.rule, mending.rules);
    if (distinct) {
        std::unordered_set<std::string> used(own.begin(), own.end());
        std::erase_if(choices, [&](const std::string& key) { return !used.insert(key).second; });
        mending.random.shuffle(choices);
    }
    if (choices.empty() && !distinct) return false;
    std::vector<std::string> kept;
    for (std::string& key : own) {
        const bool stays = present.contains(key);
        if (!stays && choices.empty()) continue;
        kept.push_back(stays ? std::move(key) : distinct ? choices.back() : mending.random.pick(choices));
        if (!stays && distinct) choices.pop_back();
    }
    // X is no longer than Y has different elements.
    if (kept.size() < own.size()) {
        if (x.rule.gathered[0].sequence.type.traits().has_gaps) return false;
        shorten_x(x, kept.size());
    }
    store_keys(x, kept);
    return true;
}

// A search from one end meets it last.
void construct_at_an_end(Operands& x, Mending& mending) {
    if (mending.manner.shape != occurrence_shapes[0].name || must_differ(x.rule, mending.rules)) return;
    const std::vector<std::string> others = keys_of_y(x);
    if (others.empty()) return;
    store_keys(x, std::vector(keys_of_x(x).size(),
                              mending.manner.variation % 2 == 0 ? others.back() : others.front()));
}

}  // namespace

extern const Precondition occurs_precondition{
    .read = read_occurrence,
    .holds = all_occur,
    .bounds = occurrence_bounds,
    .mend = replace_strangers,
    .construct = construct_at_an_end,
    .shapes = occurrence_shapes,
    .start = [](const Rule& rule) { return follow_keys(rule, true); },
};

}  // namespace gridjudge
