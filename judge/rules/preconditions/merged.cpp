// merged(X): no node of the quad tree has four equal leaves as its children, so each grid has just one tree.
#include "rules/operands.h"
#include "value/kinds/quad_tree.h"

namespace gridjudge {

extern const Precondition merged_precondition{
    .read =
        [](ExpressionReader& in, Rule& rule) {
            rule.left =
                read_place(in, "a quad tree", [](const Type& type) { return type.kind == Kind::QuadTree; });
        },
    .holds =
        [](const Operands& x) {
            std::vector<Cell> copy = x.sequence->cells;
            return !merge_equal_leaves(copy);
        },
    .explain = [](const Operands&) -> std::string { return "a node has four equal leaves as its children"; },
    .mend =
        [](Operands& x, Mending& mending) {
            // Merging alone would leave nothing of a tree whose leaves are all alike.
            std::vector<Cell>& cells = x.sequence->cells;
            for (std::size_t first = 1; first < cells.size() && !mending.again; first += 4) {
                if (cells[first] != null_cell &&
                    std::ranges::count(std::span(cells).subspan(first, 4), cells[first]) == 4)
                    cells[first + mending.random.below<std::size_t>(4)] ^= 1;
            }
            merge_equal_leaves(cells);
            x.numbers = operands_of(x.rule, x.bindings)->numbers;
            return true;
        },
};

}  // namespace gridjudge
