// complete(X): every level of the tree is full but perhaps the last, which fills from the left.
#include "rules/operands.h"

namespace gridjudge {

// In level order, such a tree has no gap.
extern const Precondition complete_precondition{
    .read = read_binary_tree,
    .holds = [](const Operands& x) { return x.sequence->size() == x.numbers.size(); },
    .mend =
        [](Operands& x, Mending&) {
            std::erase(x.sequence->cells, null_cell);
            return true;
        },
};

}  // namespace gridjudge
