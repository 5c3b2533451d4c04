#include "inputs/draw/repair.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <unordered_set>

#include "rules/evaluation.h"

namespace gridjudge {
namespace {

class Repair {
public:
    Repair(Random& random, const Model& model, const std::vector<Range>& ranges, const Bindings& bindings)
        : random_(random), model_(model), ranges_(ranges), bindings_(bindings) {}

    bool run() {
        for (int pass = 0; pass < 8; ++pass) {
            bool clean = true;
            for (const Rule& rule : model_.scope().rules) {
                if (holds(rule, bindings_)) continue;
                clean = false;
                if (!mend(rule)) return false;
            }
            if (clean) return true;
        }
        return false;
    }

private:
    // The bindings point into the arguments that we were given to change.
    Cell* cell_at(const Expression& place) const { return const_cast<Cell*>(find_cell(place, bindings_)); }
    Value* sequence_at(const Expression& place) const {
        return const_cast<Value*>(find_sequence(place, bindings_));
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

    bool mend(const Rule& rule) {
        if (rule.test >= Rule::Test::Unique && rule.left.type.is_scalar()) {
            std::vector<Cell*> cells;
            for_each_index(rule.loops, bindings_, [&] {
                if (Cell* cell = rule.left.is_place() ? cell_at(rule.left) : nullptr) cells.push_back(cell);
                return true;
            });
            return !cells.empty() && mend_cells(rule, cells);
        }
        if (sorts_neighbours(rule)) return true;
        return for_each_index(rule.loops, bindings_, [&] {
            if (holds_here(rule, bindings_)) return true;
            return rule.left.type.is_scalar() ? mend_comparison(rule) : mend_sequence(rule);
        });
    }

    // `nums[i] < nums[i + 1]` and its like, which local changes would only chase along the sequence.
    bool sorts_neighbours(const Rule& rule) {
        using enum Expression::Op;
        if (rule.test > Rule::Test::LessEqual || rule.loops.size() != 1 || rule.left.op != Index ||
            rule.right.op != Index || !same_expression(rule.left.operands[0], rule.loops[0].sequence) ||
            !same_expression(rule.right.operands[0], rule.loops[0].sequence)) {
            return false;
        }
        if (rule.test == Rule::Test::Less)
            mend_sequence({.test = Rule::Test::Unique, .left = rule.loops[0].sequence});
        mend_sequence({.test = Rule::Test::Sorted, .left = rule.loops[0].sequence});
        if (Value* sequence = sequence_at(rule.loops[0].sequence); !holds(rule, bindings_))
            std::ranges::reverse(sequence->cells);
        return holds(rule, bindings_);
    }

    bool mend_cells(const Rule& rule, const std::vector<Cell*>& cells) {
        if (rule.test == Rule::Test::Sorted) {
            const Kind kind = rule.left.type.leaf().kind;
            std::vector<Cell> values;
            values.reserve(cells.size());
            for (const Cell* cell : cells) values.push_back(*cell);
            std::ranges::sort(values,
                              [&](Cell a, Cell b) { return to_number(kind, a) < to_number(kind, b); });
            for (std::size_t i = 0; i < cells.size(); ++i) *cells[i] = values[i];
            return true;
        }
        const Domain domain = domain_at(rule.left);
        if (domain.empty() || domain.last() < cells.size() - 1) return false;
        const std::uint64_t window = domain.last() / 4 < cells.size() ? domain.last() : 4 * cells.size();
        std::unordered_set<Cell> used;
        for (Cell* cell : cells) {
            while (!used.insert(*cell).second) *cell = draw_small_cell(random_, domain, window);
        }
        return true;
    }

    bool mend_sequence(const Rule& rule) {
        Value* sequence = sequence_at(rule.left);
        if (sequence == nullptr || root_parameter(rule.left) < bindings_.inherited.size()) return false;
        const Type& type = rule.left.type;
        if (rule.test == Rule::Test::InWords) {
            sequence->cells = random_.pick(rule.words);
        } else if (rule.test < Rule::Test::InWords) {
            const Value* other = sequence_at(rule.right);
            if (rule.test == Rule::Test::NotEqual || other == nullptr) return redraw(rule.left, *sequence);
            *sequence = Value(*other);
        } else if (type.is_flat()) {
            std::vector<Cell*> cells;
            for (Cell& cell : sequence->cells) {
                if (!is_gap(type, cell)) cells.push_back(&cell);
            }
            return cells.empty() || mend_cells(rule, cells);
        } else if (rule.test == Rule::Test::Sorted) {
            std::ranges::sort(sequence->items, [&](const Value& a, const Value& b) {
                return sorts_before(type.element(), a, b);
            });
        } else {
            drop_repeats(rule.left, *sequence);
        }
        return true;
    }

    // Gives a row new values, anywhere in their domains.
    bool redraw(const Expression& place, Value& row) {
        for (std::size_t i = 0; i < row.cells.size(); ++i) {
            const Domain domain = model_.domain(ranges_, root_parameter(place), i);
            if (!domain.empty() && row.cells[i] != null_cell)
                row.cells[i] = domain.at(random_.between<std::uint64_t>(0, domain.last()));
        }
        return !row.cells.empty();
    }

    // The first time, repeated rows are drawn again; after that, dropped.
    void drop_repeats(const Expression& place, Value& sequence) {
        const auto before = [&](const Value* a, const Value* b) {
            return sorts_before(place.type.element(), *a, *b);
        };
        std::set<const Value*, decltype(before)> seen(before);
        const int tries = std::exchange(redrew_rows_, true) ? 0 : 4;
        std::vector<Value> kept;
        kept.reserve(sequence.items.size());
        for (Value& item : sequence.items) {
            for (int attempt = 0; attempt < tries && seen.contains(&item); ++attempt) redraw(place, item);
            if (!seen.contains(&item)) seen.insert(&kept.emplace_back(std::move(item)));
        }
        sequence.items = std::move(kept);
    }

    // The cells that an expression reads, with a random element standing for each aggregate.
    void gather_places(const Expression& expression, std::vector<const Expression*>& places,
                       std::vector<Number>& wishes) {
        if (expression.op == Expression::Op::Length) return;
        if (expression.is_place()) {
            if (root_parameter(expression) >= bindings_.inherited.size()) places.push_back(&expression);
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
    const Model& model_;
    const std::vector<Range>& ranges_;
    Bindings bindings_;
    bool redrew_rows_ = false;
};

}  // namespace

bool repair_arguments(Random& random, const Model& model, const std::vector<Range>& ranges,
                      std::span<const Value> inherited, std::vector<Value>& arguments, std::size_t calls) {
    return Repair(random, model, ranges, {inherited, arguments, calls}).run();
}

}  // namespace gridjudge
