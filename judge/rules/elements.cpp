#include "rules/elements.h"

#include <algorithm>

#include "value/packed.h"

namespace gridjudge {
namespace {

Cell cell_of_key(const std::string& key) {
    return wire::Reader(key).number<Cell>();
}

std::vector<std::string> keys_of(const Expression& place, std::span<const Loop> loops, Bindings bindings) {
    std::vector<std::string> keys;
    for_each_index(loops, bindings, [&] {
        if (!place.type.is_scalar()) {
            if (const Value* value = find_sequence(place, bindings))
                keys.push_back(key_of(place.type, *value));
        } else if (const Cell* cell = find_cell(place, bindings)) {
            keys.push_back(key_of(place.type, {.scalar = *cell}));
        }
        return true;
    });
    return keys;
}

}  // namespace

Expression each_element(ExpressionReader& in, Expression place) {
    std::vector<Loop> loops;
    collect_loops(place, loops);
    if (!loops.empty()) return place;
    if (!place.is_place() || !place.type.is_sequence()) in.fail("expected a sequence");
    return in.each_element_of(std::move(place));
}

void require_comparable(const ExpressionReader& in, const Rule& rule) {
    const Type& x = rule.left.type;
    const Type& y = rule.right.type;
    if (rule.left.is_place() && rule.right.is_place() &&
        (x == y || (x.traits().integer && y.traits().integer)))
        return;
    in.fail(fmt::format("expected elements of one type, not {} and {}", spelling(x), spelling(y)));
}

// An int and a long long that are equal have one key.
std::string key_of(const Type& type, const Value& value) {
    if (!type.is_scalar()) return pack(type, value);
    std::string key;
    wire::put_number(key, value.scalar);
    return key;
}

void set_from_key(const Type& type, const std::string& key, Value& value) {
    if (!type.is_scalar()) return unpack(type, key, value);
    value.scalar = cell_of_key(key);
}

std::vector<std::string> keys_of_x(const Operands& operands) {
    return keys_of(operands.rule.left, operands.rule.gathered, operands.bindings);
}

std::vector<std::string> keys_of_y(const Operands& operands) {
    std::vector<Loop> loops;
    collect_loops(operands.rule.right, loops);
    return keys_of(operands.rule.right, loops, operands.bindings);
}

std::function<bool(const std::string& key)> admission_to_x(const Operands& operands, const Mending& mending) {
    if (!operands.rule.left.type.is_scalar()) return [](const std::string&) { return true; };
    return
        [domain = mending.domain({})](const std::string& key) { return domain.contains(cell_of_key(key)); };
}

void redraw_key(const Operands& operands, const Mending& mending, std::string& key) {
    const Type& type = operands.rule.left.type;
    Value value;
    set_from_key(type, key, value);
    if (!type.is_scalar()) {
        mending.redraw(value);
    } else if (const Domain domain = mending.domain({}); !domain.empty()) {
        value.scalar = domain.at(mending.random.between<std::uint64_t>(0, domain.last()));
    }
    key = key_of(type, value);
}

void store_keys(Operands& operands, const std::vector<std::string>& keys) {
    const Expression& place = operands.rule.left;
    if (place.type.is_scalar()) {
        for (std::size_t i = 0; i < keys.size(); ++i)
            operands.numbers[i] = to_number(place.type.kind, cell_of_key(keys[i]));
        return;
    }
    operands.numbers.clear();
    auto key = keys.begin();
    Bindings bindings = operands.bindings;
    for_each_index(operands.rule.gathered, bindings, [&] {
        if (const Value* value = find_sequence(place, bindings))
            set_from_key(place.type, *key++, *const_cast<Value*>(value));
        return true;
    });
}

void shorten_x(const Operands& operands, std::size_t length) {
    auto* sequence = const_cast<Value*>(find_sequence(operands.rule.gathered[0].sequence, operands.bindings));
    sequence->cells.resize(std::min(sequence->cells.size(), length));
    sequence->items.resize(std::min(sequence->items.size(), length));
}

bool looks_in(const Rule& rule, const Expression& place) {
    return rule.precondition == preconditions().at("occurs") && rule.left.op == Expression::Op::Parameter &&
           rule.left.type.is_scalar() && root_parameter(rule.right) == root_parameter(place);
}

bool has_named_nodes(const Rule& rule, std::span<const Rule> rules) {
    return rule.left.type.traits().shaping != nullptr &&
           std::ranges::any_of(rules, [&](const Rule& other) { return looks_in(other, rule.left); });
}

bool name_plainly(Operands& operands, const Mending& mending) {
    const std::vector<Cell> names = mending.domain({}).plainest(operands.numbers.size());
    if (names.size() < operands.numbers.size()) return false;
    std::copy_n(names.begin(), operands.numbers.size(), operands.numbers.begin());
    return true;
}

std::vector<Rule> bounds_within_y(const Rule& rule) {
    using enum Expression::Op;
    if (!rule.left.type.is_scalar()) return {};
    const auto extreme = [&](Expression::Op op) -> Expression {
        return {op, 0, 0, {rule.right}, rule.right.type};
    };
    // As a difference, so that X is not taken for a size because it bounds something.
    Expression above = arithmetic(Subtract, rule.left, extreme(Least));
    above.type = rule.left.type;
    return {at_most(constant(0), std::move(above)), at_most(rule.left, extreme(Greatest))};
}

}  // namespace gridjudge
