#include "inputs/model/relation.h"

#include <algorithm>
#include <cmath>

namespace gridjudge {
namespace {

constexpr Range any_number{-unbounded, unbounded};

Range hull(Number a, Number b, Number c, Number d) {
    return {std::min({a, b, c, d}), std::max({a, b, c, d})};
}

Range quotient(Range a, Range b) {
    return b.low <= 0 && b.high >= 0 ? any_number
                                     : hull(a.low / b.low, a.low / b.high, a.high / b.low, a.high / b.high);
}

class Narrowing {
public:
    explicit Narrowing(std::vector<Range>& ranges) : ranges_(ranges) {}

    bool apply(const Relation& relation) {
        const Range left = range_of(relation.left);
        const Range right = range_of(relation.right);
        const bool whole =
            relation.left.type.kind != Kind::Double && relation.right.type.kind != Kind::Double;
        const Number gap = relation.test == Rule::Test::Less && whole ? 1 : 0;
        if (relation.test == Rule::Test::NotEqual)
            return avoid(relation.left, left, right) && avoid(relation.right, right, left);
        if (relation.test == Rule::Test::Equal)
            return confine(relation.left, right) && confine(relation.right, left);
        return confine(relation.left, {-unbounded, right.high - gap}) &&
               confine(relation.right, {left.low + gap, unbounded});
    }

    bool changed = false;

private:
    // A range can leave out a single value only at one of its ends.
    bool avoid(const Expression& expression, Range now, Range other) {
        if (other.low != other.high) return true;
        if (now.low == now.high) return now.low != other.low;
        if (expression.op != Expression::Op::Parameter || expression.type.kind == Kind::Double) return true;
        return confine(expression, {now.low + (now.low == other.low ? 1 : 0),
                                    now.high - (now.high == other.low ? 1 : 0)});
    }

    Range range_of(const Expression& expression) const {
        using enum Expression::Op;
        if (expression.op == Constant) return {expression.constant, expression.constant};
        if (expression.op == Parameter) return ranges_[expression.slot];
        const Range a = range_of(expression.operands[0]);
        if (expression.op == Abs) return {std::max({a.low, -a.high, Number{0}}), std::max(-a.low, a.high)};
        if (expression.is_aggregate()) return a;
        const Range b = range_of(expression.operands[1]);
        switch (expression.op) {
            case Add: return {a.low + b.low, a.high + b.high};
            case Subtract: return {a.low - b.high, a.high - b.low};
            case Multiply: return hull(a.low * b.low, a.low * b.high, a.high * b.low, a.high * b.high);
            case Min: return {std::min(a.low, b.low), std::min(a.high, b.high)};
            case Max: return {std::max(a.low, b.low), std::max(a.high, b.high)};
            case Power:
                if (a.low < 1 || b.low < 0) return any_number;
                return {std::min(std::pow(a.low, b.low), unbounded),
                        std::min(std::pow(a.high, b.high), unbounded)};
            case Divide: {
                const Range exact = quotient(a, b);
                return expression.type.kind == Kind::Double
                           ? exact
                           : Range{std::floor(exact.low), std::floor(exact.high)};
            }
            default: break;
        }
        if (b.low <= 0) return any_number;
        const Number remainder = a.low - b.low * std::floor(a.low / b.low);
        return a.low == a.high && b.low == b.high ? Range{remainder, remainder} : Range{0, b.high};
    }

    bool confine(const Expression& expression, Range to) {
        using enum Expression::Op;
        const Range now = range_of(expression);
        if (to.low <= now.low && now.high <= to.high) return true;
        to = {std::max(to.low, now.low), std::min(to.high, now.high)};
        if (expression.type.kind != Kind::Double) to = {std::ceil(to.low), std::floor(to.high)};
        if (to.low > to.high) return false;
        if (expression.op == Parameter) {
            ranges_[expression.slot] = to;
            return changed = true;
        }
        const Expression& a = expression.operands.front();
        const Expression& b = expression.operands.back();
        const Range x = range_of(a);
        const Range y = range_of(b);
        switch (expression.op) {
            case Add:
                return confine(a, {to.low - y.high, to.high - y.low}) &&
                       confine(b, {to.low - x.high, to.high - x.low});
            case Subtract:
                return confine(a, {to.low + y.low, to.high + y.high}) &&
                       confine(b, {x.low - to.high, x.high - to.low});
            case Multiply: return confine(a, quotient(to, y)) && confine(b, quotient(to, x));
            case Divide:
                return y.low <= 0 || confine(a, hull(to.low * y.low, to.low * y.high, (to.high + 1) * y.low,
                                                     (to.high + 1) * y.high));
            case Abs: return confine(a, {-to.high, to.high});
            case Min:
            case Least: return confine(a, {to.low, unbounded}) && confine(b, {to.low, unbounded});
            case Max:
            case Greatest: return confine(a, {-unbounded, to.high}) && confine(b, {-unbounded, to.high});
            default: return true;
        }
    }

    std::vector<Range>& ranges_;
};

}  // namespace

bool narrow(const std::vector<Relation>& relations, std::vector<Range>& ranges) {
    Narrowing narrowing(ranges);
    for (int pass = 0; pass < 12; ++pass) {
        narrowing.changed = false;
        for (const Relation& relation : relations) {
            if (!narrowing.apply(relation)) return false;
        }
        if (!narrowing.changed) break;
    }
    return true;
}

}  // namespace gridjudge
