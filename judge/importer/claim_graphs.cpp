#include <algorithm>

#include "base/text.h"
#include "importer/phrasing.h"
#include "importer/rules.h"

namespace gridjudge::importing {
namespace {

struct GraphProperty {
    const char* precondition;
    Pattern words;
};

const auto& graph_properties() {
    static const std::string edge =
        "(?:edge|road|connection|flight|cable|path|route|highway|link|prerequisite|channel)";
    static const std::string between =
        R"((?: (?:between|connecting) (?:any|every|each)? ?(?:two|2|pair of) \w+)?)";
    static const GraphProperty properties[] = {
        {"no_repeated_edges",
         Pattern(
             "(?:no|not (?:be |contain |have )?any|not contain|not have|without) (?:self[- "
             "](?:loop|edge)s? (?:or|and) )?"
             "(?:repeated|duplicated?|multiple|parallel|multi-) ?" +
             edge + "s?" + between + "|(?:at most|no more than) one (?:edge|road|connection|flight|highway)" +
             between +
             R"(|(?:every|each) pair of \w+ (?:has|have) at most one \w+(?: (?:connecting|between) them)?|)"
             R"(no two edges is the same)" +
             R"(|no two \w+ is connected by more than one \w+)" +
             R"(|(?:every|each) (?:\w+ pair|pair of \w+) is connected (?:by|with) at most one \w+)" +
             "|(?:" + edge + R"(s|pairs(?: [\[(]\w+, \w+[\])])?(?: of \w+)?) is (?:unique|distinct))" +
             "|(?:没有|不存在|不含|无)(?:重复的?边|重边)")},
        {"no_loops",
         Pattern(
             R"((?:no|not (?:contain |have )?any|not contain|not have|without|or) self[- ]?(?:loop|edge)s?)"
             R"(|no \w+ (?:has an? \w+|is connected) to itself|\w+\[(?:\w)\] does not contain [a-z]\b|)"
             R"((?:没有|不存在|不含|无)自环)")},
        {"acyclic", Pattern(R"(acyclic|\bDAG\b|(?:no|not (?:contain|have)(?: any)?|without) cycles?|)"
                            R"(logically (?:consistent|correct))"
                            R"(|possible to (?:complete|take|finish) (?:every|all(?: the)?) \w+|无环)")},
        {"connected",
         Pattern(R"((?:each|every|any|all(?: the)?) \w+ (?:can (?:directly or indirectly )?(?:be reached|)"
                 R"(reach)|is reachable))"
                 R"((?: directly or indirectly)?(?: from)?(?: (?:every other|any other|another|)"
                 R"(each other) ?\w*| \w+ [01])?)"
                 R"(|(?:at least one|a) path between (?:any|every|each) (?:two|pair of) \w+)"
                 R"(|(?:possible to|you can) reach (?:any|every) \w+ from (?:any|every) other \w+|)"
                 R"(\bconnected\b|连通)")},
        {"tree", Pattern(R"(if the edges were \S+ the graph would be a tree|\btrees?\b|树)")},
        {"forest", Pattern(R"(\bforest\b)")},
    };
    return properties;
}

// The rules that give the graph this property; none if it has it already.
std::vector<std::string> rules_for(std::string precondition, const GraphParameter& graph,
                                   const Draft& draft) {
    if (rules_mention(draft, graph.rule("tree"))) return {};
    const bool parents = graph.form == GraphParameter::Form::Parents;
    if (precondition == "connected" && parents) precondition = "tree";
    if (precondition == "acyclic" && (parents || !graph.directed)) precondition = "forest";
    return {graph.rule(precondition)};
}

// Strikes out each property that the claim names. What is left must only be about the graph.
Readings read_graph_properties(const std::string& claim, const Setting& setting) {
    static const Pattern filler(
        R"(\b(the|a|an|given|input|graph|edges?|there|is|has|have|does|contains?|represents?|representing|)"
        R"(forms?|)"
        R"(valid|in|of|and|or|all|that|it|directed|undirected|rooted|weighted|network|structure|both|i\.e|)"
        R"(ie|with|)"
        R"(described|by|observations|relationships|simple|describes?|(once|after) .*)\b|[ ,.()]|表示|一棵|有效|)"
        R"(合法|的|是|图|中|给定|输入)");
    std::string rest = claim;
    std::vector<std::string> preconditions;
    for (const auto& [precondition, words] : graph_properties()) {
        if (words.found_in(claim)) preconditions.emplace_back(precondition);
    }
    for (const auto& [precondition, words] : graph_properties()) {
        // "Connected by at most one edge" does not call the graph connected.
        if (precondition != std::string_view("no_loops") && !words.found_in(rest))
            std::erase(preconditions, precondition);
        rest = words.replace(rest, " ");
    }
    std::vector<GraphParameter> named;
    for (const GraphParameter& graph : setting.graphs) {
        const Pattern name("\\b" + graph.name + "\\b");
        if (name.found_in(claim)) named.push_back(graph);
        rest = name.replace(rest, " ");
    }
    if (preconditions.empty() || !filler.replace(rest, "").empty()) return {};
    if (std::ranges::count(preconditions, "tree") > 0) preconditions = {"tree"};
    // Where the statement names no direction, the examples may show that the two differ.
    Readings readings(2);
    for (GraphParameter graph : named.empty() ? setting.graphs : named) {
        for (Reading& reading : readings) {
            for (const std::string& precondition : preconditions)
                std::ranges::copy(rules_for(precondition, graph, setting.draft),
                                  std::back_inserter(reading.formulas));
            graph.directed = true;
        }
    }
    return readings;
}

}  // namespace

Readings read_graph_claim(const std::string& claim, const Setting& setting) {
    static const Phrasebook phrasebook{
        {"<A> (is|represents?) (the root of )?(a )?(valid )?(binary search trees?|BSTs?)",
         {"bst($A)", "bst($A, repeats)", "bst($A[*])"}},
        {R"(if <A>\[\w\] contains \w, then \w+\[\w\] contains \w)", {"graph($A, adjacency)"}},
        {R"(the value of (each|every) node( (in|of) the (linked[- ]|binary )?(list|tree))? is (unique|distinct))",
         {"unique($T)"}},
        {"<A> is (a )?complete( binary tree)?", {"complete($A)"}},
        {"<A> is (a )?perfect( binary tree)?", {"perfect($A)"}},
        {"<A> is (a )?full( binary tree)?", {"full($A)"}},
        {"(each|every) node( (in|of) (the|this) tree)? has (either |exactly )?((0|zero) or (2|two)|(2|two) "
         "or (0|zero)) "
         "(children|sub-nodes?)",
         {"full($T)"}},
        {R"(the number of edges( in the graph)? is in the range \[<N>, <M>\])",
         {"$N <= sum($A[*].length) <= $M"}},
    };
    Readings readings = setting.graphs.empty() ? Readings{} : read_graph_properties(claim, setting);
    const bool edge_list = !setting.graphs.empty() && setting.graphs[0].form == GraphParameter::Form::Edges;
    if (!edge_list)
        std::ranges::move(phrasebook.read(claim, setting.vocabulary), std::back_inserter(readings));
    return readings;
}

}  // namespace gridjudge::importing
