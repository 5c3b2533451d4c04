#include "inputs/draw/repair.h"

#include <algorithm>
#include <cmath>

#include "rules/precondition.h"

namespace gridjudge {
namespace {

class Repair {
public:
    Repair(Random& random, Style style, const Model& model, const std::vector<Range>& ranges,
           const Bindings& bindings)
        : random_(random), style_(style), model_(model), ranges_(ranges), bindings_(bindings) {}

    bool run() {
        for (int pass = 0; pass < 8; ++pass) {
            bool clean = true;
            for (const Rule& rule : model_.scope().rules) {
                if (holds(rule, bindings_)) continue;
                clean = false;
                if (!mend(rule)) return false;
                if (rule.precondition != nullptr) mended_.push_back(&rule);
            }
            if (clean) return true;
        }
        return false;
    }

private:
    // The bindings point into the arguments that we were given to change.
    Cell* cell_at(const Expression& place) const { return const_cast<Cell*>(find_cell(place, bindings_)); }

    // A method cannot change what the constructor was given.
    bool may_change(const Expression& place) const {
        return place.is_place() && root_parameter(place) >= bindings_.inherited.size();
    }

    Domain domain_at(const Expression& place) const {
        std::optional<std::size_t> column;
        if (place.op == Expression::Op::Index && place.type.is_scalar() &&
            place.operands[1].op == Expression::Op::Constant) {
            column = static_cast<std::size_t>(place.operands[1].constant);
        }
        return model_.domain(
            place.op == Expression::Op::Parameter && place.type.is_scalar() ? model_.ranges() : ranges_,
            root_parameter(place), column);
    }

    Mending mending_of(const Rule& rule) const {
        const auto domain = [this, &place = rule.left](std::optional<std::size_t> column) {
            return column ? model_.domain(ranges_, root_parameter(place), column) : domain_at(place);
        };
        return {random_, domain, style_, std::ranges::count(mended_, &rule) > 0};
    }

    bool mend(const Rule& rule) {
        if (sorts_neighbours(rule)) return true;
        return for_each_index(rule.loops, bindings_, [&] {
            // Without loops there is one place, and it is known to be broken.
            if (!rule.loops.empty() && holds_here(rule, bindings_)) return true;
            if (rule.precondition != nullptr) return mend_precondition(rule);
            return rule.left.type.is_scalar() ? mend_comparison(rule) : mend_sequence(rule);
        });
    }

    bool mend_precondition(const Rule& rule) {
        std::optional<Operands> operands = operands_of(rule, bindings_);
        if (!operands || !may_change(rule.left) || !rule.precondition->mend(*operands, mending_of(rule)))
            return false;
        store_numbers(*operands);
        return true;
    }

    // `nums[i] < nums[i + 1]` and its like, which local changes would only chase along the sequence.
    bool sorts_neighbours(const Rule& rule) {
        using enum Expression::Op;
        if (rule.test > Rule::Test::LessEqual || rule.loops.size() != 1 || rule.left.op != Index ||
            rule.right.op != Index || !same_expression(rule.left.operands[0], rule.loops[0].sequence) ||
            !same_expression(rule.right.operands[0], rule.loops[0].sequence)) {
            return false;
        }
        const Rule whole{.left = rule.loops[0].sequence};
        std::optional<Operands> sequence = operands_of(whole, bindings_);
        if (!sequence || !may_change(whole.left)) return false;
        if (rule.test == Rule::Test::Less) make_distinct(random_, domain_at(whole.left), sequence->numbers);
        std::ranges::sort(sequence->numbers);
        store_numbers(*sequence);
        if (holds(rule, bindings_)) return true;
        std::ranges::reverse(sequence->numbers);
        store_numbers(*sequence);
        return holds(rule, bindings_);
    }

    bool mend_sequence(const Rule& rule) {
        auto* sequence = const_cast<Value*>(find_sequence(rule.left, bindings_));
        if (sequence == nullptr || !may_change(rule.left)) return false;
        if (rule.test == Rule::Test::InWords) {
            sequence->cells = random_.pick(rule.words);
            return true;
        }
        const Value* other = find_sequence(rule.right, bindings_);
        if (rule.test == Rule::Test::NotEqual || other == nullptr) return mending_of(rule).redraw(*sequence);
        *sequence = Value(*other);
        return true;
    }

    // The cells that an expression reads, with a random element standing for each aggregate.
    void gather_places(const Expression& expression, std::vector<const Expression*>& places,
                       std::vector<Number>& wishes) {
        if (expression.op == Expression::Op::Length) return;
        if (expression.is_place()) {
            if (may_change(expression)) places.push_back(&expression);
            return;
        }
        for (const Loop& loop : expression.loops) {
            const Value* sequence = find_sequence(loop.sequence, bindings_);
            bindings_.index[loop.slot] =
                sequence == nullptr || sequence->size() == 0 ? 0 : random_.below(sequence->size());
        }
        if (expression.op == Expression::Op::Count)
            wishes.push_back(evaluate(expression.operands[1], bindings_));
        for (const Expression& operand : expression.operands) gather_places(operand, places, wishes);
    }

    // Changes one cell at a time, keeping changes that bring the two sides no further apart.
    bool mend_comparison(const Rule& rule) {
        const auto gap = [&] { return evaluate(rule.left, bindings_) - evaluate(rule.right, bindings_); };
        const auto loop_positions = bindings_.index;
        for (int attempt = 0; attempt < 60; ++attempt) {
            std::vector<const Expression*> places;
            std::vector<Number> wishes;
            gather_places(rule.left, places, wishes);
            gather_places(rule.right, places, wishes);
            if (places.empty()) return false;
            const Expression& place = *random_.pick(places);
            const Domain domain = domain_at(place);
            Cell* cell = cell_at(place);
            bindings_.index = loop_positions;
            if (cell == nullptr || domain.empty()) continue;

            const Cell before = *cell;
            const Number gap_before = gap();
            const Number now = to_number(place.type.kind, before);
            const Number beyond =
                random_.one_in(2) ? 0 : std::copysign(static_cast<Number>(random_.below(4)), gap_before);
            wishes.insert(wishes.end(), {now - gap_before - beyond, now + gap_before + beyond});
            if (!rule.set.empty()) wishes.assign(1, random_.pick(rule.set).low);
            const Number wish = random_.pick(wishes);
            *cell = std::abs(wish) < 9e18L ? to_cell(place.type.kind, wish) : before;
            if (!domain.contains(*cell) || random_.one_in(2)) *cell = draw_cell(random_, domain, 8);
            if (holds_here(rule, bindings_)) return true;
            if (rule.test < Rule::Test::NotEqual && !(std::abs(gap()) <= std::abs(gap_before)))
                *cell = before;
        }
        return false;
    }

    Random& random_;
    Style style_;
    const Model& model_;
    const std::vector<Range>& ranges_;
    Bindings bindings_;
    std::vector<const Rule*> mended_;
};

}  // namespace

bool repair_arguments(Random& random, Style style, const Model& model, const std::vector<Range>& ranges,
                      std::span<const Value> inherited, std::vector<Value>& arguments, std::size_t calls) {
    return Repair(random, style, model, ranges, {inherited, arguments, calls}).run();
}

void restore_preconditions(const Skeleton& skeleton, Random& random, Value& input) {
    const auto restore = [&](const Model& model, Bindings bindings) {
        const auto broken = [&](const Rule& rule) {
            return rule.precondition != nullptr && !holds(rule, bindings);
        };
        if (std::ranges::none_of(model.scope().rules, broken)) return;
        std::vector<Range> ranges = model.ranges();
        if (model.fix_arguments(bindings.inherited, 0, ranges) &&
            model.fix_arguments(bindings.own, bindings.inherited.size(), ranges))
            Repair(random, Style::Any, model, ranges, bindings).run();
    };
    if (!skeleton.design()) return restore(skeleton.models().front(), {.own = input.items});
    for (std::size_t i = 0; i < input.items.size(); ++i)
        restore(skeleton.models()[static_cast<std::size_t>(input.items[i].scalar)], call_bindings(input, i));
}

}  // namespace gridjudge
