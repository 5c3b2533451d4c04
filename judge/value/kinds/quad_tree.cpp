#include "value/kinds/quad_tree.h"

#include <algorithm>

#include "value/kinds/gaps.h"

namespace gridjudge {
namespace {

// A tree in which nodes can be changed or skipped without moving the others.
struct Quads {
    std::vector<Cell> cells;
    std::vector<std::size_t> first_child;

    explicit Quads(std::vector<Cell> level_order) : cells(std::move(level_order)), first_child(cells.size()) {
        for (std::size_t node = 0, next = 1; node < cells.size(); ++node) {
            first_child[node] = next;
            next += is_inner(node) ? 4 : 0;
        }
    }

    bool is_inner(std::size_t node) const { return cells[node] == null_cell; }

    void split(std::size_t leaf) {
        cells[leaf] = null_cell;
        first_child[leaf] = cells.size();
        cells.resize(cells.size() + 4, 0);
        first_child.resize(cells.size());
    }

    Cell first_leaf(std::size_t node) const {
        while (is_inner(node)) node = first_child[node];
        return cells[node];
    }

    std::vector<Cell> level_order(std::size_t root = 0) const {
        std::vector<std::size_t> queue(cells.empty() ? 0 : 1, root);
        std::vector<Cell> result;
        for (std::size_t i = 0; i < queue.size(); ++i) {
            result.push_back(cells[queue[i]]);
            for (std::size_t k = 0; k < 4 && is_inner(queue[i]); ++k)
                queue.push_back(first_child[queue[i]] + k);
        }
        return result;
    }
};

Cell read_flag(LiteralScanner& scanner) {
    if (scanner.accept('0') || scanner.accept_word("false")) return 0;
    if (scanner.accept('1') || scanner.accept_word("true")) return 1;
    scanner.expected("0 or 1");
}

// LeetCode gives every node four places for children, which for a leaf are null.
Value read_quad_tree(const Type&, LiteralScanner& scanner, const Value*) {
    Value tree;
    if (scanner.accept_null()) return tree;
    const std::size_t opening = scanner.offset();
    std::size_t places = 0;
    std::size_t wanted = 1;
    scanner.array([&] {
        const std::size_t start = scanner.offset();
        const std::size_t parent = (places++ - 1) / 4;
        const bool is_due = places == 1 || (parent < tree.size() && tree.cells[parent] == null_cell);
        if (scanner.accept_null() == is_due) {
            throw SyntaxError(start, is_due ? "a node that is no leaf needs four children"
                                            : "this node would be the child of a leaf");
        }
        if (!is_due) return;
        std::vector<Cell> flags;
        scanner.array([&] { flags.push_back(read_flag(scanner)); });
        if (flags.size() != 2) throw SyntaxError(start, "a node is [isLeaf, val]");
        tree.cells.push_back(flags[0] == 1 ? flags[1] : null_cell);
        wanted += flags[0] == 1 ? 0 : 4;
    });
    if (places > 0 && tree.size() != wanted)
        throw SyntaxError(opening, "a node that is no leaf needs four children");
    return tree;
}

void write_quad_tree(std::string& out, const Type&, const Value& tree) {
    out += '[';
    for (std::size_t parent = 0, node = 0; node < tree.size(); parent += node > 1 ? 1 : 0) {
        if (node > 0 && tree.cells[parent] != null_cell) {
            out += ",null,null,null,null";
            continue;
        }
        for (const std::size_t end = node == 0 ? 1 : node + 4; node < end; ++node) {
            const Cell cell = tree.cells[node];
            out.append(node == 0 ? "" : ",")
                .append(cell == null_cell ? "[0,1]"
                        : cell == 0       ? "[1,0]"
                                          : "[1,1]");
        }
    }
    out += ']';
}

void unpack_quad_tree(const Type& type, wire::Reader& in, Value& tree) {
    unpack_with_gaps(type, in, tree);
    std::size_t open_places = tree.cells.empty() ? 0 : 1;
    for (const Cell cell : tree.cells) {
        if (open_places == 0) throw wire::Malformed();
        open_places = cell == null_cell ? open_places + 3 : open_places - 1;
    }
    if (open_places != 0) throw wire::Malformed();
}

// Each split adds three leaves, so it may have one or two fewer than were asked for.
std::vector<Cell> draw_quad_tree(Random& random, Style style, std::size_t leaves) {
    style = settled_style(random, style);
    Quads tree(std::vector<Cell>(std::min<std::size_t>(leaves, 1), 0));
    std::vector<std::size_t> open{0};
    for (std::size_t taken = 0; open.size() - taken + 3 <= leaves; ++taken) {
        const std::size_t newest = open.size() - std::min<std::size_t>(4, open.size() - taken);
        const std::size_t choice = style == Style::Ascending    ? open.size() - 1
                                   : style == Style::Descending ? newest
                                   : style == Style::Spread     ? random.between(taken, open.size() - 1)
                                                                : taken;
        std::swap(open[taken], open[choice]);
        for (std::size_t k = 0; k < 4; ++k) open.push_back(tree.cells.size() + k);
        tree.split(open[taken]);
    }
    return tree.level_order();
}

std::vector<Cell> enumerate_quad_tree(const Shaping::Chooser& choose, std::size_t leaves) {
    if (leaves % 3 != 1) return {};
    std::vector<Cell> cells;
    for (std::size_t splits = leaves / 3, places = 1; places > 0; --places) {
        const bool inner = splits > 0 && (places == 1 || choose(2) == 0);
        cells.push_back(inner ? null_cell : 0);
        splits -= inner ? 1 : 0;
        places += inner ? 4 : 0;
    }
    return cells;
}

// The parents of these leaves become leaves or, to `hoist`, the first one's parent takes the place of its
// own.
template <bool hoist>
bool cut_quad_tree(std::vector<Cell>& cells, std::size_t first, std::size_t last) {
    Quads tree(cells);
    std::vector<std::size_t> inner;
    std::vector<std::size_t> leaves;
    for (std::size_t node = 0; node < cells.size(); ++node)
        (tree.is_inner(node) ? inner : leaves).push_back(node);
    if (last > leaves.size() || inner.empty()) return false;
    const auto parent_of = [&](std::size_t node) { return inner[(node - 1) / 4]; };
    if (hoist) {
        const std::size_t node = parent_of(leaves[first]);
        if (node == 0) return false;
        tree.first_child[parent_of(node)] = tree.first_child[node];
    }
    for (std::size_t leaf = first; leaf < last && !hoist; ++leaf)
        tree.cells[parent_of(leaves[leaf])] = cells[leaves[leaf]];
    cells = tree.level_order();
    return true;
}

bool limit_quad_depth(std::vector<Cell>& cells, std::size_t depth) {
    Quads tree(cells);
    std::vector<std::size_t> depths(cells.size(), 1);
    bool changed = false;
    for (std::size_t node = 0; node < cells.size(); ++node) {
        if (!tree.is_inner(node)) continue;
        std::fill_n(depths.begin() + static_cast<std::ptrdiff_t>(tree.first_child[node]), 4,
                    depths[node] + 1);
        if (depths[node] != depth) continue;
        tree.cells[node] = tree.first_leaf(node);
        changed = true;
    }
    cells = tree.level_order();
    return changed;
}

constexpr std::array<Shaping::Cut, 2> quad_cuts{cut_quad_tree<false>, cut_quad_tree<true>};
constexpr Shaping quad_shaping{draw_quad_tree, enumerate_quad_tree, quad_cuts, limit_quad_depth};

}  // namespace

bool merge_equal_leaves(std::vector<Cell>& quad_tree) {
    Quads tree(quad_tree);
    bool changed = false;
    for (std::size_t node = tree.cells.size(); node-- > 0;) {
        if (!tree.is_inner(node)) continue;
        const std::span<const Cell> children = std::span(tree.cells).subspan(tree.first_child[node], 4);
        if (children[0] == null_cell || std::ranges::count(children, children[0]) < 4) continue;
        tree.cells[node] = children[0];
        changed = true;
    }
    if (changed) quad_tree = tree.level_order();
    return changed;
}

constexpr KindTraits quad_tree_kind{
    .spelling = "QuadTree",
    .form = wire::Form::Ordered,
    .plural = "quad trees",
    .sequence = true,
    .linked = true,
    .has_gaps = true,
    .element = Kind::Bool,
    .read = read_quad_tree,
    .write = write_quad_tree,
    .pack = pack_with_gaps,
    .unpack = unpack_quad_tree,
    .shaping = &quad_shaping,
};

}  // namespace gridjudge
