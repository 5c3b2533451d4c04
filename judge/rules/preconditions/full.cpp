// full(X): each node of the tree has no children or two.
#include <algorithm>

#include "rules/binary_tree.h"
#include "rules/operands.h"

namespace gridjudge {
namespace {

bool is_full(const Operands& x) {
    return std::ranges::all_of(children_of(*x.sequence),
                               [](const auto& two) { return (two[0] == no_child) == (two[1] == no_child); });
}

// An only child gets a leaf for a sibling, so a chain stays deep. The nodes last in level order make room.
bool give_siblings(Operands& x, Mending&) {
    const std::vector<std::array<std::size_t, 2>> children = children_of(*x.sequence);
    std::vector<std::size_t> queue{0};
    std::vector<Cell> cells{0};
    for (std::size_t next = 0; next < queue.size() && queue.size() + 2 <= children.size(); ++next) {
        const std::size_t node = queue[next];
        const bool leaf = node == no_child || children[node] == std::array{no_child, no_child};
        cells.insert(cells.end(), 2, leaf ? null_cell : 0);
        if (!leaf) queue.insert(queue.end(), children[node].begin(), children[node].end());
    }
    while (cells.back() == null_cell) cells.pop_back();
    x.sequence->cells = std::move(cells);
    return true;
}

}  // namespace

extern const Precondition full_precondition{
    .read = read_binary_tree, .holds = is_full, .mend = give_siblings};

}  // namespace gridjudge
