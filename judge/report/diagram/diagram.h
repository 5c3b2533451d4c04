// A small linked structure as nodes, edges and marks, whatever it is drawn on. Its text is not yet escaped.
#pragma once

#include <optional>
#include <span>

#include "gridjudge/node_table.h"
#include "report/exhibit.h"

namespace gridjudge::report {

inline constexpr std::size_t most_nodes_drawn = 63;

struct Diagram {
    enum class Shape : std::uint8_t {
        Tree,
        Rows,   // lists, each from left to right
        Graph,  // one row too, for a picture that cannot place its nodes freely
    };

    // The name of something that points to a node.
    struct Mark {
        std::string name;
        Exhibit::Role role = Exhibit::Role::Argument;
    };

    struct Node {
        std::string label;
        std::size_t row = 0;
        int origin = wire::no_node;  // in the table that it was made from
        std::vector<Mark> marks;
        bool differs = false;  // from the other answer

        bool is_marked() const { return differs || !marks.empty(); }
        // "5 p, expected".
        std::string text() const;
    };

    struct Edge {
        enum class Route : std::uint8_t {
            Left,  // these three lead to a child in a tree
            Right,
            Child,
            Beside,  // to a neighbour in its row
            Arc,     // to any node, in a diagram of one row
            Down,    // to the first node of the next row
            Up,      // from the last node of the second row into the first
        };
        enum class Heads : std::uint8_t { None, One, Both };

        std::size_t from = 0;
        std::size_t to = 0;
        Route route = Route::Child;
        Heads heads = Heads::None;
    };

    std::string title;
    std::string legend;  // what the picture does not explain
    Exhibit::Role role = Exhibit::Role::Argument;
    Shape shape = Shape::Rows;
    std::vector<Node> nodes;  // row by row, from the left; never empty
    std::vector<Edge> edges;
};

// What the nodes of a value of this type are, if it is one structure with a diagram.
std::optional<wire::NodeKind> drawn_kind(const Type& type);

// Of such a value; unlike its length, it counts a quad tree's inner nodes.
std::size_t node_count(const Type& type, const Value& value);

// The nodes that `roots` lead to, which are several only for lists that join, and whose values have `count`
// nodes in all. None if that is no node, or too many.
std::optional<Diagram> diagram_of(const wire::NodeTable& table, std::span<const int> roots,
                                  std::size_t count);

// Of a value on its own.
std::optional<Diagram> diagram_of(const Exhibit& exhibit);

// Notes in each the nodes that the other lacks, or has with another value or other arcs.
void mark_differences(Diagram& expected, Diagram& actual);

}  // namespace gridjudge::report
