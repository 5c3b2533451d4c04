// perfect(X): every level of the tree is full.
#include <bit>

#include "rules/operands.h"

namespace gridjudge {

extern const Precondition perfect_precondition{
    .read = read_binary_tree,
    .holds =
        [](const Operands& x) {
            return x.sequence->size() == x.numbers.size() && std::has_single_bit(x.numbers.size() + 1);
        },
    .mend =
        [](Operands& x, Mending&) {
            x.sequence->cells.assign(std::bit_floor(x.numbers.size() + 1) - 1, 0);
            return true;
        },
};

}  // namespace gridjudge
