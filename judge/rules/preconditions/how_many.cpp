// how_many(X, kind, least..most): how many of X's scalars are of a kind, which is a range of values, `even`
// or `odd`.
#include <algorithm>
#include <cmath>

#include "rules/operands.h"

namespace gridjudge {
namespace {

struct CountedKind {
    Range values{-1e19L, 1e19L};
    std::optional<bool> odd;

    bool has(Number number) const {
        return values.low <= number && number <= values.high && (!odd || *odd == (std::fmod(number, 2) != 0));
    }
};

void read_counted_kind(ExpressionReader& in, Rule& rule) {
    read_scalars(in, rule);
    CountedKind kind;
    if (accept_option(in, "odd")) {
        kind.odd = true;
    } else if (accept_option(in, "even")) {
        kind.odd = false;
    } else {
        in.expect(",");
        read_range_from(in, in.expression(), rule);
        if (rule.from.op != Expression::Op::Constant || rule.right.op != Expression::Op::Constant)
            in.fail("the values to count are a range of constants, `even` or `odd`");
        kind.values = {rule.from.constant, rule.right.constant};
    }
    rule.details = kind;
    in.expect(",");
    read_range_from(in, in.expression(), rule);
}

Number count_of_kind(const Operands& x) {
    const auto& kind = std::any_cast<const CountedKind&>(x.rule.details);
    return static_cast<Number>(std::ranges::count_if(x.numbers, [&](Number one) { return kind.has(one); }));
}

bool has_so_many(const Operands& x) {
    const Number count = count_of_kind(x);
    return evaluate(x.rule.from, x.bindings) <= count && count <= evaluate(x.rule.right, x.bindings);
}

// A value of the domain that is of the kind, or that is not.
std::optional<Number> draw_of_kind(Random& random, const Domain& domain, const CountedKind& kind,
                                   bool wanted) {
    const std::uint64_t first = domain.index_from(kind.values.low);
    const std::uint64_t last = std::max(first, domain.index_from(kind.values.high));
    for (int attempt = 0; attempt < 64; ++attempt) {
        const std::uint64_t index = wanted || kind.odd ? random.between(first, last)
                                    : random.one_in(2) ? random.between<std::uint64_t>(0, first)
                                                       : random.between(last, domain.last());
        const Number number =
            to_number(domain.kind(), domain.at(attempt < 62 ? index : (attempt % 2) * domain.last()));
        if (kind.has(number) == wanted) return number;
    }
    return std::nullopt;
}

bool mend_how_many(Operands& x, Mending& mending) {
    const auto& kind = std::any_cast<const CountedKind&>(x.rule.details);
    const Domain domain = mending.domain({});
    const Number count = count_of_kind(x);
    const Number lacking = evaluate(x.rule.from, x.bindings) - count;
    const bool more = lacking > 0;
    const Number changes = more ? lacking : count - evaluate(x.rule.right, x.bindings);
    std::vector<std::size_t> places;
    for (std::size_t i = 0; i < x.numbers.size(); ++i) {
        if (kind.has(x.numbers[i]) != more) places.push_back(i);
    }
    if (domain.empty() || !(changes <= places.size())) return false;
    mending.random.shuffle(places);
    for (std::size_t i = 0; i < changes; ++i) {
        const std::optional<Number> number = draw_of_kind(mending.random, domain, kind, more);
        if (!number) return false;
        x.numbers[places[i]] = *number;
    }
    return true;
}

}  // namespace

extern const Precondition how_many_precondition{
    .read = read_counted_kind, .holds = has_so_many, .mend = mend_how_many};

}  // namespace gridjudge
