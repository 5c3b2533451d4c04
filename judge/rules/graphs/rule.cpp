#include "rules/graphs/rule.h"

#include "rules/operands.h"

namespace gridjudge::graphs {
namespace {

bool is_lists(const Type& type) {
    return type.kind == Kind::Vector && type.leaf().traits().integer && (type.is_flat() || type.is_grid());
}

// The most edges that `nodes` nodes have room for.
Expression pair_count(const Expression& nodes, const Demands& demands) {
    using enum Expression::Op;
    const Expression others = arithmetic(Add, nodes,
                                         constant(demands.no_loops       ? -1
                                                  : demands.no_reversals ? 1
                                                                         : 0));
    return arithmetic(Divide, arithmetic(Multiply, nodes, others), constant(demands.no_reversals ? 2 : 1));
}

std::vector<Rule> edge_list_bounds(const Rule& rule, std::span<const Rule> rules) {
    const Demands demands = wishes_for(rule, rules).demands;
    const Expression nodes = range_size(rule);
    const Expression edges = length(rule.left);
    const Expression spanning = arithmetic(Expression::Op::Subtract, rule.right, rule.from);
    std::vector<Rule> bounds = width_bounds(rule.left, 2, rules);
    for (const int end : {0, 1}) {
        bounds.push_back(at_most(rule.from, column(rule.left, end)));
        bounds.push_back(at_most(column(rule.left, end), rule.right));
    }
    if (demands.forest) {
        bounds.push_back((demands.connected ? equal_to : at_most)(edges, spanning));
        return bounds;
    }
    if (demands.connected) bounds.push_back(at_most(spanning, edges));
    if (demands.no_repeats) bounds.push_back(at_most(edges, pair_count(nodes, demands)));
    return bounds;
}

}  // namespace

void read_graph(ExpressionReader& in, Rule& rule, const Demands& undirected, const Demands& directed) {
    rule.left = read_place(in, "a list of edges, adjacency lists or a parent array", is_lists);
    Form form;
    if (rule.left.type.is_flat()) {
        if (!undirected.forest) in.fail("a parent array is a `tree` or a `forest`");
        form.layout = Layout::Parents;
    } else if (accept_option(in, "adjacency")) {
        form.layout = Layout::Adjacency;
        if (in.peek().is(",") && in.peek(1).form == RuleToken::Form::Integer) {
            in.next();
            if (in.peek().number > 1) in.fail("adjacency lists number their nodes from 0 or from 1");
            form.first = static_cast<Cell>(in.next().number);
        }
    } else if (in.accept(",")) {
        read_range_from(in, in.expression(), rule);
    } else {
        in.fail("expected the nodes, as in `, 0..n - 1`, or `, adjacency`");
    }
    form.directed = accept_option(in, "directed") || undirected.acyclic || form.layout == Layout::Parents;
    form.demands = form.directed ? directed : undirected;
    rule.details = form;
}

std::string explain_graph(const Operands& x) {
    return objection_to(graph_of(x), std::any_cast<const Form&>(x.rule.details).demands);
}

RowLengths graph_rows(const Rule& rule) {
    const bool lists = std::any_cast<const Form&>(rule.details).layout == Layout::Adjacency;
    return lists ? RowLengths::Uneven : RowLengths::Unspoken;
}

std::vector<Rule> graph_bounds(const Rule& rule, std::span<const Rule> rules, Number) {
    using enum Expression::Op;
    const auto& form = std::any_cast<const Form&>(rule.details);
    if (form.layout == Layout::Edges) return edge_list_bounds(rule, rules);
    const Expression nodes = length(rule.left);
    const Expression element = any_element(rule.left);
    if (form.layout == Layout::Parents)
        return {at_most(constant(-1), element), {Rule::Test::Less, element, nodes}};
    // The neighbours' range must not be empty for a graph without nodes, which would rule that graph out.
    const Expression end = arithmetic(Add, arithmetic(Max, nodes, constant(1)), constant(form.first));
    return {at_most(constant(form.first), any_element(element)),
            {Rule::Test::Less, any_element(element), end},
            at_most(constant(0), length(element)),
            at_most(length(element), nodes)};
}

}  // namespace gridjudge::graphs
