// A binary tree is held in LeetCode's level order, with null_cell for a missing child and none at the end.
#include <algorithm>

#include "value/kinds/gaps.h"

namespace gridjudge {
namespace {

Value read_tree(const Type&, LiteralScanner& scanner, const Value*) {
    std::size_t free_places = 1;
    return {.cells = read_with_nulls(scanner, [&](Cell node, std::size_t offset) {
                if (free_places == 0 && node != null_cell)
                    throw SyntaxError(offset, fmt::format("node {} of the tree has no parent", node));
                if (free_places > 0) free_places = node == null_cell ? free_places - 1 : free_places + 1;
            })};
}

void unpack_tree(const Type& type, wire::Reader& in, Value& tree) {
    unpack_with_gaps(type, in, tree);
    std::size_t open_places = 1;
    for (const Cell cell : tree.cells) {
        if (open_places-- == 0) throw wire::Malformed();
        if (cell != null_cell) open_places += 2;
    }
}

std::vector<Cell> draw_tree(Random& random, Style style, std::size_t nodes) {
    style = settled_style(random, style);
    std::vector<Cell> cells(std::min<std::size_t>(nodes, 1), 0);
    for (std::size_t placed = cells.size(), parent = 0; placed < nodes; ++parent) {
        bool left = style == Style::Equal || style == Style::Descending ||
                    (style == Style::Alternating && parent % 2 == 0);
        bool right = style == Style::Equal || !left;
        if (style == Style::Spread || style == Style::Snake) {
            left = random.percent(65);
            right = random.percent(65) || (!left && parent + 1 == placed);
        }
        for (const bool present : {left, right}) {
            if (placed == nodes) break;
            cells.push_back(present ? 0 : null_cell);
            placed += present ? 1 : 0;
        }
    }
    return cells;
}

std::vector<Cell> enumerate_tree(const Shaping::Chooser& choose, std::size_t nodes) {
    std::vector<Cell> cells;
    for (std::size_t placed = 0, places = 1; placed < nodes; --places) {
        const bool present = places == 1 || choose(2) == 0;
        cells.push_back(present ? 0 : null_cell);
        placed += present ? 1 : 0;
        places += present ? 2 : 0;
    }
    return cells;
}

// Removes the nodes with all below them or, to `hoist`, moves one of them up in place of an ancestor.
template <bool hoist>
bool cut_tree(std::vector<Cell>& cells, std::size_t first, std::size_t last) {
    // A node's children are found by their places in the level order; places past the end are null.
    std::vector<std::size_t> nodes;
    std::vector<std::array<std::size_t, 2>> children(cells.size());
    for (std::size_t place = 0; place < cells.size(); ++place) {
        if (cells[place] == null_cell) continue;
        children[place] = {2 * nodes.size() + 1, 2 * nodes.size() + 2};
        nodes.push_back(place);
    }
    if (last > nodes.size()) return false;
    if (!hoist) {
        for (std::size_t node = first; node < last; ++node) cells[nodes[node]] = null_cell;
    } else {
        // The stretch's last node replaces its ancestor at or just above the stretch's first.
        std::size_t ancestor = last - 1;
        while (ancestor > 0 && ancestor >= first) ancestor = (nodes[ancestor] - 1) / 2;
        cells[nodes[ancestor]] = cells[nodes[last - 1]];
        children[nodes[ancestor]] = children[nodes[last - 1]];
    }
    std::vector<Cell> result;
    std::vector<std::size_t> queue{0};
    for (std::size_t i = 0; i < queue.size(); ++i) {
        const std::size_t place = queue[i];
        result.push_back(place < cells.size() ? cells[place] : null_cell);
        if (result.back() != null_cell)
            queue.insert(queue.end(), children[place].begin(), children[place].end());
    }
    trim_nulls(result);
    cells = std::move(result);
    return true;
}

constexpr std::array<Shaping::Cut, 2> tree_cuts{cut_tree<false>, cut_tree<true>};
constexpr Shaping tree_shaping{draw_tree, enumerate_tree, tree_cuts};

}  // namespace

constexpr KindTraits tree_kind{
    .spelling = "TreeNode*",
    .form = wire::Form::Ordered,
    .plural = "trees",
    .sequence = true,
    .linked = true,
    .has_gaps = true,
    .element = Kind::Int,
    .read = read_tree,
    .write = write_with_nulls,
    .pack = pack_with_gaps,
    .unpack = unpack_tree,
    .shaping = &tree_shaping,
};

}  // namespace gridjudge
