#include "inputs/model/mending.h"

namespace gridjudge {

Domain domain_at(const Model& model, const std::vector<Range>& ranges, const Expression& place) {
    std::optional<std::size_t> column;
    if (place.op == Expression::Op::Index && place.type.is_scalar() &&
        place.operands[1].op == Expression::Op::Constant) {
        column = static_cast<std::size_t>(place.operands[1].constant);
    }
    const bool argument = place.op == Expression::Op::Parameter && place.type.is_scalar();
    return model.domain(argument ? model.ranges() : ranges, root_parameter(place), column);
}

Mending mending_for(const Model& model, const std::vector<Range>& ranges, const Rule& rule, Random& random,
                    const Manner& manner) {
    const auto domain = [&model, &ranges, &place = rule.left](std::optional<std::size_t> column) {
        return column ? model.domain(ranges, root_parameter(place), column) : domain_at(model, ranges, place);
    };
    return {random, domain, model.scope().rules, manner};
}

bool change_operands(const Rule& rule, const Bindings& bindings,
                     const std::function<bool(Operands&)>& change) {
    if (!may_change(rule.left, bindings)) return false;
    std::optional<Operands> operands = operands_of(rule, bindings);
    if (!operands || !change(*operands)) return false;
    store_numbers(*operands);
    return true;
}

}  // namespace gridjudge
