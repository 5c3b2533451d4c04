// preorder(X) and preorder(X, Y): X lists a binary tree, each parent before its children.
#include "rules/traversal.h"

namespace gridjudge {

extern const Precondition preorder_precondition = traversal_precondition<Parents::First>();

}  // namespace gridjudge
