// Random structures, whose nodes have labels of their own, read back from both pictures.
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <regex>
#include <set>

#include "base/text.h"
#include "report/diagram/characters.h"
#include "report/diagram/svg.h"
#include "report/escape.h"
#include "report/test_samples.h"

namespace gridjudge::report {
namespace {

using wire::NodeKind;
using Link = std::pair<std::string, std::string>;

int any_below(int limit) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, limit));
}

struct Structure {
    NodeKind kind = NodeKind::List;
    std::vector<std::vector<int>> nodes;  // as words of a table
    std::vector<int> roots{0};
    std::multiset<std::string> labels;
    std::set<Link> links;

    void link(int from, std::size_t word, int to) {
        nodes[from].resize(std::max(nodes[from].size(), word + 1));
        nodes[from][word] = to;
        links.emplace(std::to_string(nodes[from][0]), std::to_string(nodes[to][0]));
    }
};

void link_tree(Structure& tree) {
    for (int node = 1; node < std::ssize(tree.nodes);) {
        const int parent = any_below(node);
        const std::size_t word = tree.kind == NodeKind::Tree ? 1 + any_below(2) : tree.nodes[parent].size();
        if (word < tree.nodes[parent].size() && tree.nodes[parent][word] != wire::no_node) continue;
        tree.link(parent, word, node);
        ++node;
    }
}

// A plain list may have a second one that joins it, and a cycle.
void link_list(Structure& list) {
    const int count = static_cast<int>(list.nodes.size());
    const int second = list.kind == NodeKind::List ? 1 + any_below(count) : count;
    for (int node = 1, level = 0; node < count; ++node) {
        if (list.kind == NodeKind::MultilevelList && any_below(3) == 0) {
            list.link(level + any_below(node - level), 3, node);
            level = node;
        } else if (node != second) {
            list.link(node - 1, list.kind == NodeKind::MultilevelList ? 2 : 1, node);
        }
    }
    if (second < count) {
        list.roots.push_back(second);
        list.link(count - 1, 1, any_below(second));
    }
    if (list.kind == NodeKind::List && any_below(2) == 0) list.link(second - 1, 1, any_below(second));
    for (int node = 0; list.kind == NodeKind::RandomList && node < count; ++node) {
        if (any_below(4) > 0) list.link(node, 2, any_below(count));
    }
}

Structure any_structure() {
    Structure made{*rc::gen::element(NodeKind::List, NodeKind::RandomList, NodeKind::MultilevelList,
                                     NodeKind::Tree, NodeKind::NaryTree, NodeKind::Graph)};
    const bool is_tree = made.kind == NodeKind::Tree || made.kind == NodeKind::NaryTree;
    const wire::NodeForm& form = wire::form_of(made.kind);
    const int count = 1 + any_below(is_tree ? 24 : 9);
    for (int node = 0; node < count; ++node) {
        made.nodes.emplace_back(form.fields.size() - (form.fields.back().is_list() ? 1 : 0), wire::no_node);
        made.nodes[node][0] = node + *rc::gen::element(0, 0, 100, -100, 1'000'000);
        made.labels.insert(std::to_string(made.nodes[node][0]));
    }
    if (is_tree) {
        link_tree(made);
    } else if (made.kind != NodeKind::Graph) {
        link_list(made);
    }
    for (int left = made.kind == NodeKind::Graph ? any_below(2 * count) : 0; left > 0; --left) {
        const int a = any_below(count);
        const int b = any_below(count);
        made.link(a, made.nodes[a].size(), b);
        if (any_below(4) > 0) made.link(b, made.nodes[b].size(), a);
    }
    return made;
}

Diagram marked_diagram(const Structure& structure, const std::string& mark) {
    wire::NodeTable table;
    for (const std::vector<int>& words : structure.nodes) table.add(structure.kind, words);
    Diagram diagram = diagram_of(table, structure.roots, structure.nodes.size()).value();
    for (Diagram::Node& node : diagram.nodes) {
        if (any_below(6) == 0) node.marks.push_back({mark});
    }
    return diagram;
}

std::vector<std::smatch> matches_in(const std::string& text, const std::regex& pattern) {
    return {std::sregex_iterator(text.begin(), text.end(), pattern), {}};
}

// The characters of a picture, and the label that each is part of.
class Reading {
public:
    explicit Reading(const Lines& lines) {
        static const std::regex node(R"(\[(-?\d+) p\]|(-?\d+))");
        for (int line = 0; line < std::ssize(lines); ++line) {
            std::string_view rest = lines[line];
            for (int column = 0; !rest.empty(); ++column) {
                glyphs_[{line, column}] = rest.substr(0, first_character(rest).size);
                rest.remove_prefix(first_character(rest).size);
            }
            for (const std::smatch& match : matches_in(lines[line], node)) {
                labels.insert(match.str(1) + match.str(2));
                const auto left = static_cast<int>(columns(lines[line].substr(0, match.position())));
                for (int i = 0; i < match.length(); ++i)
                    owners_[{line, left + i}] = match.str(1) + match.str(2);
            }
        }
    }

    // What a tree's branches join: each stretch of a line between two rows has one parent above it.
    std::set<Link> branches() const {
        std::set<Link> links;
        std::vector<std::string> parents;
        std::vector<std::string> children;
        for (const auto& [at, glyph] : glyphs_) {
            if (glyph == " " || owners_.contains(at)) continue;
            if (contains("│└┘┴┼├┤", glyph)) parents.push_back(owners_.at({at.first - 1, at.second}));
            if (contains("│┌┐┬┼├┤", glyph)) children.push_back(owners_.at({at.first + 1, at.second}));
            if (!contains("│┘┐┤", glyph)) continue;
            RC_ASSERT(parents.size() == 1U);
            for (const std::string& child : children) links.emplace(parents[0], child);
            parents.clear();
            children.clear();
        }
        return links;
    }

    // What is found by following each arrow and line of a list or a graph.
    std::set<Link> arrows() const {
        std::set<Link> links;
        for (const auto& [at, glyph] : glyphs_) {
            const auto [line, column] = at;
            if (glyph == "↓") links.emplace(owners_.at({line - 1, column}), owners_.at({line + 1, column}));
            if (contains("→←⇄─", glyph) && owners_.contains({line, column - 2}) &&
                owners_.contains({line, column + 2})) {
                const Link link{owners_.at({line, column - 2}), owners_.at({line, column + 2})};
                if (glyph != "←") links.insert(link);
                if (glyph == "←" || glyph == "─") links.emplace(link.second, link.first);
            }
            const bool joins =
                glyph == "─" && glyphs_.contains({line, column - 1}) && glyphs_.at({line, column - 1}) == " ";
            if (!joins && glyph != "└" && glyph != "├") continue;
            int end = column + 1;
            while (contains("─│", glyphs_.at({line, end}))) ++end;
            const auto [a, a_has_head] =
                joins ? std::pair(owners_.at({line, column - 2}), false) : top_of(at);
            const auto [b, b_has_head] = top_of({line, end});
            if (!a_has_head) links.emplace(a, b);
            if (!b_has_head) links.emplace(b, a);
        }
        return links;
    }

    std::multiset<std::string> labels;

private:
    using At = std::pair<int, int>;

    // The node that a stem hangs from, and whether it points to it.
    std::pair<std::string, bool> top_of(At at) const {
        while (glyphs_.contains({at.first - 1, at.second}) &&
               contains("│├┤↑", glyphs_.at({at.first - 1, at.second})))
            --at.first;
        const At above{at.first - 1, at.second};
        return {owners_.at(owners_.contains(above) ? above : At{above.first, above.second - 1}),
                glyphs_.at(at) == "↑"};
    }

    std::map<At, std::string> glyphs_;
    std::map<At, std::string> owners_;
};

}  // namespace

RC_GTEST_PROP(DiagramProperty, TheStructureCanBeReadBackFromCharacters, ()) {
    const Structure structure = any_structure();
    const Diagram diagram = marked_diagram(structure, "p");
    const Lines lines = draw_diagram({.width = 1000}, diagram);
    RC_PRE(!lines.empty());
    RC_LOG() << joined(lines);
    const Reading reading(lines);
    RC_ASSERT(reading.labels == structure.labels);
    RC_ASSERT((diagram.shape == Diagram::Shape::Tree ? reading.branches() : reading.arrows()) ==
              structure.links);
}

RC_GTEST_PROP(DiagramProperty, CharactersFitTheScreenAndColourOnlyPaintsThem, ()) {
    const Diagram diagram = marked_diagram(any_structure(), "p");
    const Lines whole = draw_diagram({.width = 1000}, diagram);
    const std::size_t width = 20 + any_below(81);
    RC_ASSERT(draw_diagram({.width = width}, diagram) == (widest(whole) <= width ? whole : Lines()));
    static const std::regex paint("\x1b\\[[0-9;]*m");
    Lines painted = draw_diagram({.colour = true, .width = 1000}, diagram);
    for (std::string& line : painted) line = std::regex_replace(line, paint, "");
    RC_ASSERT(painted == whole);
}

RC_GTEST_PROP(DiagramProperty, TheSvgHasEachNodeOnceInAPlaceOfItsOwn, ()) {
    const Structure structure = any_structure();
    Diagram diagram = marked_diagram(structure, "<i>");
    diagram.title = samples::hostile;
    const std::string svg = diagram_svg(diagram);
    RC_PRE(!svg.empty());
    RC_ASSERT(!contains(svg, "<i") && !contains(svg, "\x1b"));
    static const std::regex edge("<path d=");
    RC_ASSERT(matches_in(svg, edge).size() == diagram.edges.size());

    static const std::regex view(R"re(viewBox="(-?\d+) (-?\d+) (\d+) (\d+)")re");
    static const std::regex node(
        R"re(translate\((-?\d+) (-?\d+)\)"><rect[^>]* width="(\d+)"[^>]*><text>(-?\d+))re");
    const auto number = [](const std::smatch& match, int group) { return std::stoi(match.str(group)); };
    const std::smatch box = matches_in(svg, view).at(0);
    const std::vector<std::smatch> pills = matches_in(svg, node);
    std::multiset<std::string> labels;
    for (const std::smatch& a : pills) {
        labels.insert(a.str(4));
        const int x = number(a, 1) - number(box, 1);
        const int y = number(a, 2) - number(box, 2);
        RC_ASSERT(std::min(x, number(box, 3) - x) >= number(a, 3) / 2 &&
                  std::min(y, number(box, 4) - y) >= 15);
        for (const std::smatch& b : pills) {
            RC_ASSERT(&a == &b || std::abs(number(a, 2) - number(b, 2)) > 30 ||
                      2 * std::abs(number(a, 1) - number(b, 1)) > number(a, 3) + number(b, 3));
        }
    }
    RC_ASSERT(labels == structure.labels);
}

}  // namespace gridjudge::report
