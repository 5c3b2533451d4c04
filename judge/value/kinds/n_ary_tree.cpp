// An N-ary tree is held as LeetCode writes it: the root, and then each node's children in level order, with
// null_cell before each group and none at the end.
#include <algorithm>

#include "value/kinds/gaps.h"

namespace gridjudge {
namespace {

constexpr std::size_t no_parent = SIZE_MAX;

// Whether a cell may come after those that it has seen.
class GroupCounter {
public:
    bool takes(Cell cell) {
        if (cell == null_cell) return ++groups_ > 0;
        ++nodes_;
        return nodes_ == 1 ? groups_ == 0 : groups_ > 0 && groups_ < nodes_;
    }

private:
    std::size_t nodes_ = 0;
    std::size_t groups_ = 0;
};

// Each node comes after its parent, and the children of one parent are in their order.
struct Lineage {
    std::vector<Cell> values;
    std::vector<std::size_t> parents;

    explicit Lineage(std::size_t nodes) : values(nodes, 0), parents(nodes, no_parent) {}

    explicit Lineage(const std::vector<Cell>& cells) {
        std::size_t parent = no_parent;
        for (const Cell cell : cells) {
            parent += cell == null_cell ? 1 : 0;
            if (cell == null_cell) continue;
            values.push_back(cell);
            parents.push_back(parent);
        }
    }

    // What hangs from `root`.
    std::vector<Cell> cells(std::size_t root = 0) const {
        if (values.empty()) return {};
        std::vector<std::vector<std::size_t>> children(values.size());
        for (std::size_t node = 0; node < values.size(); ++node) {
            if (parents[node] != no_parent) children[parents[node]].push_back(node);
        }
        std::vector<Cell> result{values[root]};
        std::vector<std::size_t> queue{root};
        for (std::size_t i = 0; i < queue.size(); ++i) {
            result.push_back(null_cell);
            for (const std::size_t child : children[queue[i]]) {
                result.push_back(values[child]);
                queue.push_back(child);
            }
        }
        trim_nulls(result);
        return result;
    }
};

Value read_n_ary_tree(const Type&, LiteralScanner& scanner, const Value*) {
    GroupCounter counter;
    return {.cells = read_with_nulls(scanner, [&](Cell cell, std::size_t offset) {
                if (counter.takes(cell)) return;
                throw SyntaxError(offset, fmt::format("node {} of the tree has no parent; a null follows the "
                                                      "root, and each node's children",
                                                      cell));
            })};
}

void unpack_n_ary_tree(const Type& type, wire::Reader& in, Value& tree) {
    unpack_with_gaps(type, in, tree);
    GroupCounter counter;
    if (!std::ranges::all_of(tree.cells, [&](Cell cell) { return counter.takes(cell); }))
        throw wire::Malformed();
}

std::vector<Cell> draw_n_ary_tree(Random& random, Style style, std::size_t nodes) {
    style = settled_style(random, style);
    const std::size_t reach = random.pick<std::size_t>({3, nodes, nodes});
    Lineage tree(nodes);
    for (std::size_t node = 1; node < nodes; ++node) {
        switch (style) {
            case Style::Ascending: tree.parents[node] = node - 1; break;
            case Style::Descending: tree.parents[node] = 0; break;
            case Style::Equal: tree.parents[node] = (node - 1) / 3; break;
            case Style::Alternating: tree.parents[node] = (node - 1) / 2 * 2; break;
            default: tree.parents[node] = node - 1 - random.below(std::min(node, reach));
        }
    }
    return tree.cells();
}

// In level order, parents never go back.
std::vector<Cell> enumerate_n_ary_tree(const Shaping::Chooser& choose, std::size_t nodes) {
    Lineage tree(nodes);
    for (std::size_t node = 1, parent = 0; node < nodes; ++node) {
        parent += choose(node - parent);
        tree.parents[node] = parent;
    }
    return tree.cells();
}

// Removes the nodes with all below them or, to `adopt`, gives their children to the nearest ancestor left.
template <bool adopt>
bool cut_n_ary_tree(std::vector<Cell>& cells, std::size_t first, std::size_t last) {
    Lineage tree(cells);
    if (last > tree.values.size()) return false;
    if (first == 0) {
        cells = adopt && last < tree.values.size() ? tree.cells(last) : std::vector<Cell>{};
        return true;
    }
    const auto is_cut = [&](std::size_t node) { return node >= first && node < last; };
    for (std::size_t& parent : tree.parents) parent = adopt && is_cut(parent) ? tree.parents[parent] : parent;
    for (std::size_t node = first; node < last; ++node) tree.parents[node] = no_parent;
    cells = tree.cells();
    return true;
}

// What is too deep starts again below the root.
bool limit_n_ary_depth(std::vector<Cell>& cells, std::size_t depth) {
    Lineage tree(cells);
    std::vector<std::size_t> depths(tree.values.size(), 1);
    bool changed = false;
    for (std::size_t node = 1; node < depths.size(); ++node) {
        if (depths[tree.parents[node]] >= depth) {
            tree.parents[node] = 0;
            changed = true;
        }
        depths[node] = depths[tree.parents[node]] + 1;
    }
    if (changed) cells = depth == 1 ? std::vector{cells[0]} : tree.cells();
    return changed;
}

constexpr std::array<Shaping::Cut, 2> n_ary_cuts{cut_n_ary_tree<false>, cut_n_ary_tree<true>};
constexpr Shaping n_ary_shaping{draw_n_ary_tree, enumerate_n_ary_tree, n_ary_cuts, limit_n_ary_depth};

}  // namespace

constexpr KindTraits n_ary_tree_kind{
    .spelling = "NaryTree",
    .form = wire::Form::Ordered,
    .plural = "trees",
    .sequence = true,
    .linked = true,
    .has_gaps = true,
    .element = Kind::Int,
    .read = read_n_ary_tree,
    .write = write_with_nulls,
    .pack = pack_with_gaps,
    .unpack = unpack_n_ary_tree,
    .shaping = &n_ary_shaping,
};

}  // namespace gridjudge
