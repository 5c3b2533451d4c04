// avoids(X, Y): no element of X is an element of Y. Unlike `X[i] != Y[j]`, it takes linear time.
#include <algorithm>
#include <unordered_set>

#include "rules/elements.h"

namespace gridjudge {
namespace {

void read_avoidance(ExpressionReader& in, Rule& rule) {
    const Expression whole = read_place(in, "a list or a string", [](const Type& type) {
        return type.is_sequence() && !type.traits().has_gaps;
    });
    if (whole.op != Expression::Op::Parameter) in.fail("expected a parameter");
    rule.left = in.each_element_of(whole);
    in.expect(",");
    rule.right = each_element(in, in.expression());
    require_comparable(in, rule);
    collect_loops(rule.left, rule.gathered);
}

std::unordered_set<std::string> avoided_keys(const Operands& x) {
    const std::vector<std::string> keys = keys_of_y(x);
    return {keys.begin(), keys.end()};
}

bool shares_nothing(const Operands& x) {
    const std::unordered_set<std::string> avoided = avoided_keys(x);
    return std::ranges::none_of(keys_of_x(x), [&](const std::string& key) { return avoided.contains(key); });
}

// The first time, a shared element is drawn again; after that, dropped.
bool replace_shared(Operands& x, Mending& mending) {
    const std::unordered_set<std::string> avoided = avoided_keys(x);
    std::vector<std::string> own = keys_of_x(x);
    const int tries = mending.again ? 0 : 8;
    for (std::string& key : own) {
        for (int attempt = 0; attempt < tries && avoided.contains(key); ++attempt)
            redraw_key(x, mending, key);
    }
    if (mending.again) {
        std::erase_if(own, [&](const std::string& key) { return avoided.contains(key); });
        shorten_x(x, own.size());
    }
    store_keys(x, own);
    return true;
}

}  // namespace

extern const Precondition avoids_precondition{
    .read = read_avoidance, .holds = shares_nothing, .mend = replace_shared};

}  // namespace gridjudge
