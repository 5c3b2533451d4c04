// joined(A, a, B, b) and joined(A, a, B, b, value): A from index a on is B from index b on, and `value` is
// the first element that they share, or 0 if there is none.
#include <algorithm>

#include "base/error.h"
#include "base/text.h"
#include "rules/operands.h"

namespace gridjudge {
namespace {

constexpr std::array<Shape, 3> join_shapes{{{"apart", 2}, {"joined_late", 2}, {"joined_early", 3}}};

struct JoinParameters {
    std::array<Expression, 2> lists;
    std::array<Expression, 2> starts;
    std::optional<Expression> value;
};

void read_join(ExpressionReader& in, Rule& rule) {
    std::vector<std::size_t> taken;
    const auto parameter = [&](bool list) {
        if (!taken.empty()) in.expect(",");
        const std::size_t offset = in.peek().offset;
        Expression read = in.expression();
        if (read.op != Expression::Op::Parameter || read.slot < in.scope().inherited ||
            !read.type.leaf().traits().integer || !(list ? is_plain_list(read.type) : read.type.is_scalar()))
            throw SyntaxError(offset, fmt::format("expected a parameter that is {}",
                                                  list ? "a list of integers" : "an integer"));
        if (std::ranges::count(taken, read.slot) > 0)
            throw SyntaxError(offset, "this parameter has a part in the rule already");
        taken.push_back(read.slot);
        return read;
    };
    JoinParameters join;
    for (const std::size_t side : {0, 1}) {
        join.lists[side] = parameter(true);
        join.starts[side] = parameter(false);
    }
    if (in.peek().is(",")) join.value = parameter(false);
    rule.left = join.lists[0];
    rule.details = std::move(join);
}

// The rule's arguments in one input, which it reads and changes in place.
class Join {
public:
    explicit Join(const Operands& x)
        : names(std::any_cast<const JoinParameters&>(x.rule.details)), bindings_(x.bindings) {}

    std::vector<Cell>& list(std::size_t side) const { return argument(names.lists[side]).cells; }
    Cell& start(std::size_t side) const { return argument(names.starts[side]).scalar; }
    Cell* value() const { return names.value ? &argument(*names.value).scalar : nullptr; }
    Cell tail(std::size_t side) const { return std::ssize(list(side)) - std::max<Cell>(start(side), 0); }
    Cell longest_tail() const { return std::min(std::ssize(list(0)), std::ssize(list(1))); }

    // Gives the other list the last `count` elements of list `from`.
    void copy_end(Cell count, std::size_t from) const {
        std::copy_n(list(from).rbegin(), count, list(1 - from).rbegin());
    }

    void share(Cell count, std::size_t from = 0) const {
        copy_end(count, from);
        for (const std::size_t side : {0, 1}) start(side) = std::ssize(list(side)) - count;
        if (value() != nullptr) *value() = count == 0 ? 0 : list(0)[start(0)];
    }

    const JoinParameters& names;

private:
    Value& argument(const Expression& name) const {
        return const_cast<Value&>(bindings_.parameter(name.slot));
    }

    const Bindings& bindings_;
};

std::string fault_in_join(const Operands& x) {
    const Join join(x);
    const auto name = [&](std::size_t side) { return join.names.lists[side].type.name; };
    for (const std::size_t side : {0, 1}) {
        if (join.start(side) < 0 || join.tail(side) < 0)
            return fmt::format("{} is {} and {}.length is {}", join.names.starts[side].type.name,
                               join.start(side), name(side), join.list(side).size());
    }
    if (join.tail(0) != join.tail(1))
        return fmt::format("{} has {} from index {} on and {} has {} from index {} on", name(0),
                           counted(join.tail(0), "element"), join.start(0), name(1), join.tail(1),
                           join.start(1));
    for (Cell i = join.start(0), j = join.start(1); i < std::ssize(join.list(0)); ++i, ++j) {
        if (join.list(0)[i] != join.list(1)[j])
            return fmt::format("{}[{}] is not {}[{}]", name(0), i, name(1), j);
    }
    const Cell first = join.tail(0) == 0 ? 0 : join.list(0)[join.start(0)];
    if (!join.names.value || *join.value() == first) return "";
    return fmt::format("{} is {} and the lists {}", join.names.value->type.name, *join.value(),
                       join.tail(0) == 0 ? "do not join" : fmt::format("join at a {}", first));
}

std::vector<Rule> join_bounds(const Rule& rule, std::span<const Rule>, Number) {
    using enum Expression::Op;
    const auto& join = std::any_cast<const JoinParameters&>(rule.details);
    std::vector<Rule> bounds;
    for (const std::size_t side : {0, 1}) {
        bounds.push_back(at_most(constant(0), join.starts[side]));
        bounds.push_back(at_most(join.starts[side], length(join.lists[side])));
    }
    if (!join.value) return bounds;
    const Expression element = any_element(rule.left);
    // As a difference, so that it is not taken for a size because it bounds something.
    bounds.push_back(
        at_most(constant(0), arithmetic(Subtract, *join.value, arithmetic(Min, constant(0), element))));
    bounds.push_back(at_most(*join.value, arithmetic(Max, constant(0), element)));
    return bounds;
}

// The lengths stay. If another rule undoes this, the second list and the shorter tail get their way.
bool mend_join(Operands& x, Mending& mending) {
    const Join join(x);
    const Cell shared =
        mending.again ? std::min(join.tail(0), join.tail(1)) : std::max(join.tail(0), join.tail(1));
    join.share(std::clamp<Cell>(shared, 0, join.longest_tail()), mending.again ? 1 : 0);
    x.numbers.clear();
    return true;
}

// Lengths that chance seldom gives: equal ones, and very unequal ones.
void vary_lengths(const Join& join, const Mending& mending) {
    Random& random = mending.random;
    const Manner& manner = mending.manner;
    const Cell shorter = join.longest_tail();
    if (manner.retry || shorter == 0) return;
    if (manner.shape == join_shapes[2].name && manner.variation > 0) {
        join.list(manner.variation % 2).resize((shorter + 1) / 2);
    } else if (manner.style == Style::Any && random.one_in(6)) {
        for (const std::size_t side : {0, 1}) join.list(side).resize(shorter);
    } else if (manner.style == Style::Any && random.one_in(8)) {
        std::vector<Cell>& list = join.list(random.below(2));
        list.resize(random.between<Cell>(1, std::min<Cell>(shorter, 3)));
    }
}

void construct_join(Operands& x, Mending& mending) {
    const Join join(x);
    Random& random = mending.random;
    const Manner& manner = mending.manner;
    vary_lengths(join, mending);
    const Cell most = join.longest_tail();
    const Cell any = random.between<Cell>(0, most);
    const Cell last = std::min<Cell>(most, 1);
    Cell shared = manner.style == Style::Any ? random.pick<Cell>({0, last, most, any, any}) : most / 2;
    // Equal values before the join, which only a comparison of nodes tells from it.
    Cell alike = manner.style == Style::Any ? random.pick<Cell>({0, 0, 1, 1, any, most}) : 0;
    const auto shape = std::ranges::find(join_shapes, manner.shape, &Shape::name);
    if (shape != join_shapes.end()) {
        shared = std::array<Cell, 3>{0, last, most}[shape - join_shapes.begin()];
        alike = manner.variation == 1 ? most : 0;
    }
    join.copy_end(std::min(most, shared + alike), 0);
    join.share(shared);
    x.numbers.clear();
}

// The elements before the join stay open. `value` follows from the rest, so only its 0 is taken up.
bool enumerate_join(Operands& x, Mending& mending, const Shaping::Chooser& choose) {
    const Join join(x);
    const std::vector<Cell> letters = mending.domain({}).plainest(2);
    if (join.tail(0) != join.tail(1) || join.tail(0) < 0 || (join.value() != nullptr && *join.value() != 0))
        return false;
    for (Cell& cell : std::span(join.list(0)).last(join.tail(0))) cell = letters[choose(letters.size())];
    join.share(join.tail(0));
    x.numbers.clear();
    return true;
}

// The nodes are numbered through A's own, then B's own, and then those that they share.
std::size_t count_joined(const Operands& x) {
    const Join join(x);
    return fault_in_join(x).empty() ? join.list(0).size() + join.start(1) : 0;
}

std::optional<Renumbering> cut_joined(Operands& x, std::span<const Rule>, bool merge, std::size_t first,
                                      std::size_t last) {
    if (merge || last > count_joined(x)) return std::nullopt;
    const Join join(x);
    const std::array<Cell, 2> own{join.start(0), join.start(1)};
    const auto erase = [&](std::vector<Cell>& list, Cell at, Cell count, Cell number) {
        const auto place = [&](std::size_t node) {
            return list.begin() + at + std::clamp<Cell>(static_cast<Cell>(node) - number, 0, count);
        };
        list.erase(place(first), place(last));
    };
    const Cell shared = join.tail(0);
    for (const std::size_t side : {0, 1}) erase(join.list(side), own[side], shared, own[0] + own[1]);
    const Cell left = join.tail(0);
    for (const std::size_t side : {0, 1}) erase(join.list(side), 0, own[side], side == 0 ? 0 : own[0]);
    join.share(left);
    x.numbers.clear();
    return Renumbering{};
}

}  // namespace

extern const Precondition joined_precondition{
    .read = read_join,
    .holds = [](const Operands& x) { return fault_in_join(x).empty(); },
    .explain = fault_in_join,
    .bounds = join_bounds,
    .mend = mend_join,
    .construct = construct_join,
    .shapes = join_shapes,
    .enumerate = enumerate_join,
    .plural = "joined lists",
    .numbered = count_joined,
    .cut = cut_joined,
};

}  // namespace gridjudge
