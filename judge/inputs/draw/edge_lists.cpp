#include "inputs/draw/edge_lists.h"

#include <algorithm>

#include "rules/graphs/rule.h"
#include "rules/operands.h"

namespace gridjudge {
namespace {

Expression parameter_of(const Model& model, std::size_t parameter) {
    return {.op = Expression::Op::Parameter, .slot = parameter, .type = model.scope().parameters[parameter]};
}

// The range that both ends share, but for one value at either side.
std::optional<Range> nodes_of(const Model& model, const std::vector<Range>& ranges, std::size_t parameter) {
    const Domain from = model.domain(ranges, parameter, 0);
    const Domain to = model.domain(ranges, parameter, 1);
    if (from.empty() || to.empty()) return std::nullopt;
    const std::array firsts{from.at(0), to.at(0)};
    const std::array lasts{from.at(from.last()), to.at(to.last())};
    if (std::abs(firsts[0] - firsts[1]) > 1 || std::abs(lasts[0] - lasts[1]) > 1) return std::nullopt;
    return Range{static_cast<Number>(std::ranges::min(firsts)), static_cast<Number>(std::ranges::max(lasts))};
}

}  // namespace

bool looks_like_edges(const Model& model, std::size_t parameter) {
    const Type& type = model.scope().parameters[parameter];
    if (!type.is_grid() || type.leaf().kind != Kind::Int) return false;
    const Range width = model.ranges()[model.unknown_at(parameter, 1)];
    const auto is_an_end = [&](const Unknown& unknown) {
        return unknown.index && unknown.parameter == parameter && unknown.column.value_or(0) < 2;
    };
    if (width.low != width.high || width.low < 2 || width.high > 4 ||
        std::ranges::none_of(model.unknowns(), is_an_end))
        return false;
    const std::vector<Rule>& rules = model.scope().rules;
    const auto gives_it_a_meaning = [&](const Rule& rule) {
        return rule.precondition != nullptr && rule.precondition->construct != nullptr &&
               rule.left.is_place() && root_parameter(rule.left) == parameter;
    };
    // Ends that are in order and may be equal are those of a range.
    return std::ranges::none_of(rules, gives_it_a_meaning) &&
           column_test(rules, parameter_of(model, parameter), 0, 1) != Rule::Test::LessEqual &&
           nodes_of(model, model.ranges(), parameter);
}

void shape_edge_lists(Workpiece& piece, const Manner& manner) {
    const Model& model = piece.model;
    if (manner.style != Style::Any &&
        std::ranges::find(edge_list_shapes, manner.shape, &Shape::name) == edge_list_shapes.end())
        return;
    for (std::size_t i = model.scope().inherited; i < model.scope().parameters.size(); ++i) {
        if (!looks_like_edges(model, i) || (manner.style == Style::Any && piece.random.one_in(4))) continue;
        const std::optional<Range> nodes = nodes_of(model, piece.ranges, i);
        if (!nodes) continue;
        const Rule rule{.test = Rule::Test::Named,
                        .left = parameter_of(model, i),
                        .right = constant(nodes->high),
                        .from = constant(nodes->low),
                        .details = graphs::Form{.directed = true}};
        Mending mending = mending_for(model, piece.ranges, rule, piece.random, manner);
        change_operands(rule, piece.bindings, [&](Operands& x) {
            graphs::shape_graph(x, mending);
            return true;
        });
    }
}

}  // namespace gridjudge
