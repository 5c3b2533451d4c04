#include "importer/graphs.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "base/text.h"
#include "importer/pattern.h"
#include "importer/rules.h"

namespace gridjudge::importing {
namespace {

using GraphForm = GraphParameter::Form;

// The sentences that have an element of the parameter in them, such as `edges[i]`.
std::string sentences_on(const std::string& name, const Statement& statement) {
    std::string text;
    for (const std::string& sentence : statement.prose) {
        if (contains(sentence, name + "[")) text += replace_all(sentence, "`", "") + ". ";
    }
    return text;
}

std::string below(const std::string& limit) {
    return limit.ends_with(" + 1") ? limit.substr(0, limit.size() - 4) : limit + " - 1";
}

// "0..n - 1", if the rules keep both ends of an edge in that range.
std::string bounded_nodes(const std::string& name, const Draft& draft) {
    const Pattern end(name + R"(\[[*a-z]\]\[([*a-z01])\])");
    std::array<std::string, 2> lowest, highest;
    for (const std::string& rule : draft.rules[0]) {
        const Chain chain = split_chain(rule);
        if (chain.signs.empty() ||
            !std::ranges::all_of(chain.signs, [](auto& sign) { return sign[0] == '<'; }))
            continue;
        const std::string& first = chain.links.front()[0];
        const std::string& last = chain.links.back()[0];
        for (const std::vector<std::string>& link : chain.links) {
            for (const std::string& member : link) {
                std::string column;
                for (std::size_t side = 0; side < 2 && end.match(member, &column); ++side) {
                    if (column == (side == 0 ? "1" : "0")) continue;
                    if (is_integer_text(first))
                        lowest[side] = std::to_string(std::stoi(first) + (chain.signs[0] == "<" ? 1 : 0));
                    if (!end.match(last)) highest[side] = chain.signs.back() == "<" ? below(last) : last;
                }
            }
        }
    }
    const bool alike = lowest[0] == lowest[1] && highest[0] == highest[1];
    return alike && !lowest[0].empty() && !highest[0].empty() ? lowest[0] + ".." + highest[0] : "";
}

std::string labelled_nodes(const std::string& prose) {
    static const Pattern labels(
        R"((?:label+ed|numbered|indexed|values)(?: \w+){0,2}? (?:from )?\[?([01])(?: to | through |)"
        R"(, )(\w+(?: ?- ?1)?))");
    std::string low, high;
    return labels.found_in(prose, &low, &high) ? low + ".." + high : "";
}

bool is_directed(const std::string& own, const std::string& prose) {
    static const Pattern two_way("undirect|bi-?direction|two-way|both directions|无向|双向");
    static const Pattern one_way(R"(\bdirected|uni-?direction|one-way|\bDAG\b|prerequisite|有向|单向|先修)");
    static const Pattern leads(R"(\bfrom \D+\bto\b|\b(before|than|trusts)\b)");
    for (const std::string* text : {&own, &prose}) {
        if (two_way.found_in(*text)) return false;
        if (one_way.found_in(*text)) return true;
    }
    return leads.found_in(own) && !contains(own, "between");
}

std::optional<GraphParameter> graph_of(const Type& parameter, const Statement& statement,
                                       const std::string& prose, const Vocabulary& vocabulary,
                                       const Draft& draft) {
    static const Pattern edge_name(
        R"(\w*(edge|road|connection|flight|prerequisite|relation|dependenc|highway|friendship|dislike)\w*)");
    static const Pattern joins(
        R"(\b(edges?|roads?|connect\w*|path between|channel|cable|prerequisite)\b|_[ij] has more \w+ than|)"
        R"(边|道路)");
    static const Pattern no_edges(R"(\w*(quer|request|guess|trip|operation)\w*)");
    static const Pattern neighbours(
        R"(\[\w\] is (a|an|the) [\w ]*(list|array|set) of (all )?(the )?(nodes|vertices))");
    static const Pattern parent_name(R"(par(ents?)?\d?|manager|boss|prev[A-Z]\w*)");
    static const Pattern parent_of(R"(\[\w\] is the (direct )?(parent|manager) of|父节点)");
    static const Pattern parent_first(R"(= [\[(]par\w*,|\w_i is the parent of)");
    const std::string& name = parameter.name;
    const std::string own = sentences_on(name, statement);
    GraphParameter graph{.name = name, .directed = is_directed(own, prose)};
    if (parameter == Type::vector_of(Type::of(Kind::Int))) {
        graph.form = GraphForm::Parents;
        const bool says_so = parent_of.found_in(own) && Pattern(name + R"(\[\w\] (is|是))").found_in(own);
        return parent_name.match(name) || says_so ? std::optional(graph) : std::nullopt;
    }
    if (parameter != Type::vector_of(Type::vector_of(Type::of(Kind::Int))) || no_edges.match(name))
        return std::nullopt;
    if (!vocabulary.has_tuple_rows(name) && !edge_name.match(name)) {
        graph.form = GraphForm::Adjacency;
        graph.nodes = "adjacency";
        const bool lists = neighbours.found_in(own) || (name == "graph" && !contains(own, "graph[i][j]"));
        return lists ? std::optional(graph) : std::nullopt;
    }
    if (!edge_name.match(name) && !joins.found_in(own)) return std::nullopt;
    graph.nodes = bounded_nodes(name, draft);
    if (graph.nodes.empty() && edge_name.match(name)) graph.nodes = labelled_nodes(prose);
    graph.from_parents = parent_first.found_in(own);
    return graph.nodes.empty() ? std::nullopt : std::optional(graph);
}

std::string weakest_rule(const GraphParameter& graph) {
    return graph.rule(graph.form == GraphForm::Parents ? "forest" : "graph");
}

// Puts a rule of the graph in the place of one that says the same of its rows.
void restate(const std::string& old_rule, const GraphParameter& graph, std::string_view precondition,
             Draft& draft) {
    Draft trial = draft;
    if (!remove_rule(trial, old_rule)) return;
    const bool implied = rules_mention(draft, graph.rule("tree"));
    if (implied || add_rule(trial, graph.rule(precondition)) == Admission::Added) draft = std::move(trial);
}

}  // namespace

std::string GraphParameter::rule(std::string_view precondition) const {
    if (form == Form::Parents) return fmt::format("{}({})", precondition, name);
    // A tree's roads may each point either way.
    const bool is_tree = precondition == "tree" || precondition == "forest";
    const bool one_way = is_tree ? from_parents : directed && precondition != "acyclic";
    return fmt::format("{}({}, {}{})", precondition, name, nodes, one_way ? ", directed" : "");
}

std::vector<GraphParameter> find_graphs(const Statement& statement, const Vocabulary& vocabulary,
                                        const Draft& draft) {
    const std::string prose = replace_all(fmt::format("{}", fmt::join(statement.prose, ". ")), "`", "");
    std::vector<GraphParameter> graphs;
    const std::vector<Type> scopes = draft.problem.harness.scopes();
    for (const Type& parameter : scopes[0].parts) {
        if (vocabulary.is_linked_graph(parameter.name)) {
            graphs.push_back({parameter.name, GraphForm::Adjacency, "adjacency, 1"});
            continue;
        }
        const std::optional<GraphParameter> graph = graph_of(parameter, statement, prose, vocabulary, draft);
        Draft trial = draft;
        if (graph && add_rule(trial, weakest_rule(*graph)) == Admission::Added) graphs.push_back(*graph);
    }
    return graphs;
}

void restate_for_graphs(const std::vector<GraphParameter>& graphs, Draft& draft) {
    for (const GraphParameter& graph : graphs) {
        if (graph.form == GraphForm::Edges) {
            restate(fmt::format("unique({})", graph.name), graph, "no_repeated_edges", draft);
            for (const char* index : {"*", "i"})
                restate(fmt::format("{0}[{1}][0] != {0}[{1}][1]", graph.name, index), graph, "no_loops",
                        draft);
        }
        const auto has = [&](const char* precondition) {
            return rules_mention(draft, graph.rule(precondition));
        };
        if (std::ranges::none_of(
                std::array{"tree", "forest", "connected", "acyclic", "no_loops", "no_repeated_edges"}, has))
            add_rule(draft, weakest_rule(graph));
    }
}

}  // namespace gridjudge::importing
