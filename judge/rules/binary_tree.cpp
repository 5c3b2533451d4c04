#include "rules/binary_tree.h"

namespace gridjudge {

std::vector<std::array<std::size_t, 2>> children_of(const Value& tree) {
    std::vector<std::array<std::size_t, 2>> children;
    for (std::size_t place = 0; place < tree.cells.size(); ++place) {
        if (tree.cells[place] == null_cell) continue;
        if (place > 0) children[(place - 1) / 2][(place - 1) % 2] = children.size();
        children.push_back({no_child, no_child});
    }
    return children;
}

std::vector<Cell> level_order_of(const std::vector<std::array<std::size_t, 2>>& children,
                                 const std::vector<Cell>& values) {
    std::vector<Cell> cells;
    std::vector<std::size_t> queue{0};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const std::size_t node = queue[next];
        cells.push_back(node == no_child ? null_cell : values[node]);
        if (node != no_child) queue.insert(queue.end(), children[node].begin(), children[node].end());
    }
    while (cells.back() == null_cell) cells.pop_back();
    return cells;
}

std::vector<std::size_t> inorder_of(const Value& tree) {
    const std::vector<std::array<std::size_t, 2>> children = children_of(tree);
    std::vector<std::size_t> order;
    std::vector<std::size_t> above;
    for (std::size_t node = children.empty() ? no_child : 0; node != no_child || !above.empty();) {
        for (; node != no_child; node = children[node][0]) above.push_back(node);
        order.push_back(above.back());
        node = children[above.back()][1];
        above.pop_back();
    }
    return order;
}

}  // namespace gridjudge
