#include "inputs/draw/repair.h"

#include <algorithm>

#include "rules/conditional.h"

namespace gridjudge {
namespace {

bool mend_sequence(Workpiece& piece, const Rule& rule, const Mending& mending) {
    auto* sequence = const_cast<Value*>(find_sequence(rule.left, piece.bindings));
    if (sequence == nullptr || !may_change(rule.left, piece.bindings)) return false;
    if (rule.test == Rule::Test::InWords) {
        sequence->cells = piece.random.pick(rule.words);
        return true;
    }
    const Value* other = find_sequence(rule.right, piece.bindings);
    if (rule.test == Rule::Test::NotEqual || other == nullptr) return mending.redraw(*sequence);
    *sequence = Value(*other);
    return true;
}

bool mend_rule(Workpiece& piece, const Rule& rule, const Manner& manner, bool again) {
    if (!again && orders_elements(rule)) {
        order_elements(piece);
        return true;
    }
    Mending mending = mending_for(piece.model, piece.ranges, rule, piece.random, manner);
    mending.again = again;
    return for_each_index(rule.loops, piece.bindings, [&] {
        // Without loops there is one place, and it is known to be broken.
        if (!rule.loops.empty() && holds_here(rule, piece.bindings)) return true;
        if (const Conditional* conditional = conditional_of(rule)) {
            const Rule& then = conditional->consequence;
            if (!then.left.type.is_scalar()) return mend_sequence(piece, then, mending);
            return resize_row(piece, then, manner.style) || redraw_within_bounds(piece, then) ||
                   mend_comparison(piece, then);
        }
        if (rule.precondition != nullptr) {
            return change_operands(rule, piece.bindings,
                                   [&](Operands& x) { return rule.precondition->mend(x, mending); });
        }
        return rule.left.type.is_scalar()
                   ? resize_row(piece, rule, manner.style) || mend_comparison(piece, rule)
                   : mend_sequence(piece, rule, mending);
    });
}

void restore_call(const Model& model, Bindings bindings, Random& random) {
    const auto broken = [&](const Rule& rule) {
        return (rule.precondition != nullptr || (rule.loops.size() == 1 && !rule.sweep) ||
                orders_elements(rule)) &&
               !holds(rule, bindings);
    };
    allow_for(model.scope(), bindings);
    if (std::ranges::none_of(model.scope().rules, broken)) return;
    std::vector<Range> ranges = model.ranges();
    if (!model.fix_arguments(bindings.inherited, 0, ranges) ||
        !model.fix_arguments(bindings.own, bindings.inherited.size(), ranges))
        return;
    Workpiece piece{model, ranges, bindings, random};
    repair_arguments(piece, {});
}

void restore_calls(const Skeleton& skeleton, Random& random, Work& work, Value& input) {
    History history(skeleton.scopes());
    std::size_t kept = 0;
    for (std::size_t i = 0; i < input.items.size(); ++i) {
        std::swap(input.items[kept], input.items[i]);
        const Model& model = skeleton.models()[static_cast<std::size_t>(input.items[kept].scalar)];
        Bindings bindings = call_bindings(input, kept);
        bindings.work = &work;
        restore_call(model, bindings, random);
        if (kept == 0 || fit_call(model, history, input, kept, random, {}, std::nullopt))
            history.record(input.items[kept++]);
    }
    input.items.resize(kept);
}

}  // namespace

std::size_t allow_for(const Scope& scope, const Bindings& bindings) {
    std::size_t elements = 1;
    for (std::size_t i = scope.inherited; i < scope.parameters.size(); ++i)
        elements +=
            element_count(scope.parameters[i], bindings.parameter(i)) + bindings.parameter(i).items.size();
    bindings.work->grant(elements * (16 + 4 * scope.rules.size()));
    return elements;
}

bool construct_operands(Workpiece& piece, const Manner& manner, bool reading_y) {
    bool any = false;
    for (const Rule& rule : piece.model.scope().rules) {
        if (rule.precondition == nullptr || rule.precondition->construct == nullptr ||
            reads_y(rule) != reading_y)
            continue;
        any = true;
        Mending mending = mending_for(piece.model, piece.ranges, rule, piece.random, manner);
        for_each_index(rule.loops, piece.bindings, [&] {
            return change_operands(rule, piece.bindings, [&](Operands& x) {
                rule.precondition->construct(x, mending);
                return true;
            });
        });
    }
    return any;
}

bool repair_arguments(Workpiece& piece, const Manner& manner) {
    std::vector<const Rule*> mended;
    for (int pass = 0; pass < 8; ++pass) {
        const std::size_t before = mended.size();
        for (const Rule& rule : piece.model.scope().rules) {
            if (holds(rule, piece.bindings)) continue;
            if (!mend_rule(piece, rule, manner, std::ranges::count(mended, &rule) > 0)) return false;
            mended.push_back(&rule);
        }
        if (mended.size() == before) return true;
    }
    return false;
}

bool fit_call(const Model& model, const History& history, Value& input, std::size_t index, Random& random,
              const Manner& manner, std::optional<std::size_t> calls_left) {
    if (history.empty()) return true;
    const auto mending = [&](const Rule& rule) {
        return mending_for(model, model.ranges(), rule, random, manner);
    };
    if (!history.mend(input.items[index], mending, calls_left)) return false;
    Bindings bindings = call_bindings(input, index);
    return std::ranges::all_of(model.scope().rules, [&](const Rule& rule) { return holds(rule, bindings); });
}

void restore_preconditions(const Skeleton& skeleton, Random& random, Value& input) {
    Work work(basic_work);
    try {
        if (skeleton.design()) return restore_calls(skeleton, random, work, input);
        restore_call(skeleton.models().front(), {.own = input.items, .work = &work}, random);
    } catch (const Work::Exhausted&) {
        return;  // whoever checks the input will refuse it
    }
}

}  // namespace gridjudge
