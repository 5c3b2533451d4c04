// postorder(X) and postorder(X, Y): X lists a binary tree, each parent after its children.
#include "rules/traversal.h"

namespace gridjudge {

extern const Precondition postorder_precondition = traversal_precondition<Parents::Last>();

}  // namespace gridjudge
