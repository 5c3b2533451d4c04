#include "inputs/model/cases.h"

#include <algorithm>

namespace gridjudge {

std::vector<Range> ranges_over_cases(const std::vector<Relation>& relations, const std::vector<Range>& ranges,
                                     const std::map<std::string, std::vector<Relation>>& cases) {
    std::vector<Range> hull(ranges.size(), {unbounded, -unbounded});
    for (const auto& [key, own] : cases) {
        std::vector<Relation> all = relations;
        all.insert(all.end(), own.begin(), own.end());
        std::vector<Range> narrowed = ranges;
        if (!narrow(all, narrowed)) continue;
        for (const Relation& relation : own) {
            for (const Expression* side : {&relation.left, &relation.right}) {
                if (side->op != Expression::Op::Parameter) continue;
                Range& range = hull[side->slot];
                range = {std::min(range.low, narrowed[side->slot].low),
                         std::max(range.high, narrowed[side->slot].high)};
            }
        }
    }
    return hull;
}

}  // namespace gridjudge
