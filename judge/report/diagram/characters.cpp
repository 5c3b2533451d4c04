#include "report/diagram/characters.h"

#include <algorithm>
#include <utility>

#include "report/diagram/arrange.h"
#include "report/escape.h"

namespace gridjudge::report {
namespace {

using Route = Diagram::Edge::Route;
using Heads = Diagram::Edge::Heads;

constexpr std::size_t most_diagram_lines = 39;
constexpr int most_lanes = 12;

// Text, and lines that find their own corners and forks.
class Canvas {
public:
    void write(int line, Extent place, std::string text) {
        at(line, place.left) = {std::move(text), place.right - place.left};
    }
    void write(int line, int column, std::string glyph) {
        write(line, {column, column + 1}, std::move(glyph));
    }

    void across(int line, int a, int b) {
        for (int column = std::min(a, b); column < std::max(a, b); ++column) {
            at(line, column).arms |= east;
            at(line, column + 1).arms |= west;
        }
    }

    // From the lower edge of the line `top` to the middle of `bottom`.
    void down(int column, int top, int bottom) {
        for (int line = top + 1; line <= bottom; ++line)
            at(line, column).arms |= north | (line < bottom ? south : 0);
    }

    // From the middle of a line to its lower edge.
    void drop(int line, int column) { at(line, column).arms |= south; }

    // `crossing` stands where four arms meet.
    Lines lines(const Screen& screen, std::string_view crossing) const {
        constexpr std::array glyphs{" ", "│", "─", "└", "│", "│", "┌", "├",
                                    "─", "┘", "─", "┴", "┐", "┤", "┬"};
        Lines all;
        for (const std::vector<Square>& squares : squares_) {
            std::string& line = all.emplace_back();
            std::string strokes;
            for (std::size_t column = 0; column < squares.size(); column += squares[column].width) {
                const Square& square = squares[column];
                if (!square.text.empty()) {
                    line += screen.quiet(std::exchange(strokes, "")) + square.text;
                } else {
                    strokes += square.arms < glyphs.size() ? glyphs.at(square.arms) : crossing;
                }
            }
            line += screen.quiet(strokes);
        }
        return all;
    }

private:
    static constexpr unsigned north = 1, east = 2, south = 4, west = 8;

    struct Square {
        std::string text;
        int width = 1;
        unsigned arms = 0;
    };

    Square& at(std::size_t line, std::size_t column) {
        squares_.resize(std::max(squares_.size(), line + 1));
        squares_[line].resize(std::max(squares_[line].size(), column + 1));
        return squares_[line][column];
    }

    std::vector<std::vector<Square>> squares_;
};

std::string node_text(const Screen& screen, const Diagram& diagram, const Diagram::Node& node) {
    if (!node.is_marked()) return node.label;
    const auto paint = [&](Exhibit::Role role, std::string_view text) {
        constexpr std::array styles{"1;36", "1;32", "1", "1;31"};
        return screen.paint(styles.at(static_cast<std::size_t>(role)), text);
    };
    const Exhibit::Role role = node.marks.empty() ? diagram.role : node.marks.back().role;
    std::string text = paint(role, "[" + node.label);
    for (std::size_t i = 0; i < node.marks.size(); ++i)
        text += (i == 0 ? " " : ", ") + paint(node.marks[i].role, visible(node.marks[i].name));
    return text + paint(role, "]");
}

// Arcs hang below the row. Those that point to a node share a stem with a head, and its others one without.
// Returns whether they are few enough.
bool draw_arcs(Canvas& canvas, const Diagram& diagram, const std::vector<Extent>& places) {
    std::vector<Diagram::Edge> arcs;
    std::vector<bool> pointed_to(places.size());
    for (const Diagram::Edge& edge : diagram.edges) {
        if (edge.route != Route::Arc) continue;
        arcs.push_back(edge);
        if (edge.heads == Heads::One) pointed_to[edge.to] = true;
    }
    const auto stem = [&](std::size_t node, bool head) {
        return places[node].centre() + (pointed_to[node] && !head ? 1 : 0);
    };
    std::vector<Extent> stretches;
    stretches.reserve(arcs.size());
    for (const Diagram::Edge& arc : arcs) {
        const int start = stem(arc.from, false);
        const int end = stem(arc.to, arc.heads == Heads::One);
        stretches.push_back({std::min(start, end), std::max(start, end)});
    }
    const std::vector<int> lanes = assign_lanes(stretches);
    const int first_line = std::ranges::count(pointed_to, true) > 0 ? 2 : 1;
    for (std::size_t i = 0; i < arcs.size(); ++i) {
        if (lanes[i] >= most_lanes) return false;
        canvas.across(first_line + lanes[i], stretches[i].left, stretches[i].right);
        for (const int column : {stretches[i].left, stretches[i].right})
            canvas.down(column, 0, first_line + lanes[i]);
        if (arcs[i].heads == Heads::One) canvas.write(1, stem(arcs[i].to, true), "↑");
    }
    return true;
}

// `line` is that of the node that it leaves.
void draw_edge(Canvas& canvas, const Diagram::Edge& edge, int line, Extent from, Extent to) {
    switch (edge.route) {
        case Route::Beside: {
            const int start = std::min(from.right, to.right);
            const char* arrow = edge.heads == Heads::Both ? "⇄" : edge.from < edge.to ? "→" : "←";
            if (edge.heads == Heads::None) return canvas.across(line, start, start + 2);
            return canvas.write(line, start + 1, arrow);
        }
        case Route::Down: return canvas.write(line + 1, from.centre(), "↓");
        case Route::Up:
            canvas.across(line, from.right + 1, to.centre());
            canvas.down(to.centre(), line - 1, line);
            return canvas.write(line - 1, to.centre(), "↑");
        case Route::Arc: return;
        default:
            canvas.down(from.centre(), line, line + 1);
            canvas.across(line + 1, from.centre(), to.centre());
            canvas.drop(line + 1, to.centre());
    }
}

}  // namespace

Lines draw_diagram(const Screen& screen, const Diagram& diagram) {
    const bool is_tree = diagram.shape == Diagram::Shape::Tree;
    const bool spaced = std::ranges::any_of(diagram.edges, [&](const Diagram::Edge& edge) {
        return diagram.nodes[edge.from].row != diagram.nodes[edge.to].row;
    });
    const auto line_of = [&](std::size_t node) {
        return static_cast<int>(diagram.nodes[node].row) * (spaced ? 2 : 1);
    };
    Lines texts;
    std::vector<int> widths;
    for (const Diagram::Node& node : diagram.nodes) {
        texts.push_back(node_text(screen, diagram, node));
        widths.push_back(static_cast<int>(columns(texts.back())));
    }
    const std::vector<Extent> places = arrange(diagram, widths, is_tree ? 2 : 3);

    Canvas canvas;
    for (std::size_t i = 0; i < places.size(); ++i) canvas.write(line_of(i), places[i], texts[i]);
    for (const Diagram::Edge& edge : diagram.edges)
        draw_edge(canvas, edge, line_of(edge.from), places[edge.from], places[edge.to]);
    if (!draw_arcs(canvas, diagram, places)) return {};
    Lines lines = canvas.lines(screen, is_tree ? "┼" : "│");
    if (!diagram.legend.empty()) lines.push_back(screen.quiet(diagram.legend));
    return widest(lines) <= screen.width && lines.size() <= most_diagram_lines ? lines : Lines();
}

}  // namespace gridjudge::report
