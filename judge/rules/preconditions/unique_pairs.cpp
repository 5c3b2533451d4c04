// unique_pairs(X, Y): no two positions have both the same element of X and the same element of Y. They are
// two columns of some rows, or two sequences side by side.
#include <algorithm>
#include <set>

#include "rules/elements.h"

namespace gridjudge {
namespace {

void read_paired(ExpressionReader& in, Rule& rule) {
    for (Expression* side : {&rule.left, &rule.right}) {
        if (side == &rule.right) in.expect(",");
        *side = each_element(in, in.expression());
        std::vector<Loop> loops;
        if (!side->is_place() || !collect_loops(*side, loops) || loops.size() != 1)
            in.fail("expected a sequence or a column");
    }
    collect_loops(rule.left, rule.gathered);
}

bool pairs_differ(const Operands& x) {
    const std::vector<std::string> own = keys_of_x(x);
    const std::vector<std::string> others = keys_of_y(x);
    std::set<std::pair<std::string_view, std::string_view>> seen;
    for (std::size_t i = 0; i < std::min(own.size(), others.size()); ++i) {
        if (!seen.emplace(own[i], others[i]).second) return false;
    }
    return true;
}

// The first time, a repeat gets another element of X; after that, it is dropped from both.
bool separate_pairs(Operands& x, Mending& mending) {
    std::vector<std::string> own = keys_of_x(x);
    const std::vector<std::string> others = keys_of_y(x);
    const int tries = mending.again ? 0 : 8;
    std::set<std::pair<std::string, std::string_view>> seen;
    std::vector<bool> repeats(own.size());
    for (std::size_t i = 0; i < std::min(own.size(), others.size()); ++i) {
        for (int attempt = 0; attempt < tries && seen.contains({own[i], others[i]}); ++attempt)
            redraw_key(x, mending, own[i]);
        repeats[i] = !seen.emplace(own[i], others[i]).second;
    }
    store_keys(x, own);
    if (!mending.again) return true;

    std::vector<Loop> loops;
    collect_loops(x.rule.right, loops);
    if (root_parameter(x.rule.right) < x.bindings.inherited.size()) return false;
    const auto drop_repeats = [&](auto& elements) {
        std::size_t kept = 0;
        for (std::size_t i = 0; i < elements.size(); ++i) {
            if (i >= repeats.size() || !repeats[i]) std::swap(elements[kept++], elements[i]);
        }
        elements.resize(kept);
    };
    if (!same_expression(loops[0].sequence, x.rule.gathered[0].sequence)) loops.push_back(x.rule.gathered[0]);
    for (const Loop& loop : loops) {
        auto* sequence = const_cast<Value*>(find_sequence(loop.sequence, x.bindings));
        if (sequence == nullptr || loop.sequence.type.traits().has_gaps) return false;
        drop_repeats(sequence->cells);
        drop_repeats(sequence->items);
    }
    x.numbers.clear();
    return true;
}

}  // namespace

extern const Precondition unique_pairs_precondition{
    .read = read_paired, .holds = pairs_differ, .mend = separate_pairs};

}  // namespace gridjudge
