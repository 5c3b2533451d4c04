// ordered(X, Y): the string X does not come after Y in a dictionary. With `, numeric` the shorter comes
// first, as among numbers without leading zeros.
#include "rules/operands.h"

namespace gridjudge {
namespace {

void read_two_strings(ExpressionReader& in, Rule& rule) {
    read_string(in, rule);
    in.expect(",");
    Rule second;
    read_string(in, second);
    rule.from = std::move(second.left);
    if (std::vector<Loop> loops; !collect_loops(rule.from, loops) || !loops.empty())
        in.fail("expected one string");
    rule.details = accept_option(in, "numeric");
}

bool strings_are_ordered(const Operands& x) {
    const Value* other = find_sequence(x.rule.from, x.bindings);
    if (other == nullptr) return false;
    if (std::any_cast<bool>(x.rule.details) && other->size() != x.sequence->size())
        return x.sequence->size() < other->size();
    return x.sequence->cells <= other->cells;
}

bool swap_strings(Operands& x, Mending&) {
    auto* other = const_cast<Value*>(find_sequence(x.rule.from, x.bindings));
    if (other == nullptr || root_parameter(x.rule.from) < x.bindings.inherited.size()) return false;
    std::swap(*x.sequence, *other);
    x.numbers.clear();
    return true;
}

}  // namespace

extern const Precondition ordered_precondition{
    .read = read_two_strings, .holds = strings_are_ordered, .mend = swap_strings};

}  // namespace gridjudge
