#include "inputs/odometer.h"

#include <algorithm>
#include <utility>

#include "inputs/model/mending.h"

namespace gridjudge {
namespace {

// No precondition sets a cell to this.
constexpr Cell unset_cell = wire::last_mark + 1;

bool lists(const Rule& rule, std::size_t parameter) {
    return rule.precondition != nullptr && rule.precondition->enumerate != nullptr &&
           root_parameter(rule.left) == parameter;
}

}  // namespace

bool Odometer::advance() {
    open.clear();
    cell_count_ = earlier_calls_ = 0;
    choices_.resize(std::exchange(position_, 0));
    while (!choices_.empty() && ++choices_.back().first >= choices_.back().second) choices_.pop_back();
    return !choices_.empty();
}

std::size_t Odometer::choose(std::size_t count) {
    if (position_ == choices_.size()) choices_.emplace_back(0, count);
    return choices_[position_++].first;
}

std::vector<Cell> Odometer::options_in(const Domain& domain, std::size_t count) const {
    std::vector<Cell> options = domain.plainest(count);
    auto next = options.rbegin();
    for (const Number number : reach_.favoured) {
        if (options.empty() || next + 1 == options.rend()) break;
        const Cell cell = domain.at(domain.index_from(number));
        if (to_number(domain.kind(), cell) == number && std::ranges::count(options, cell) == 0)
            *next++ = cell;
    }
    return options;
}

std::optional<Cell> Odometer::value(const Unknown& unknown, const Domain& domain, int attempt) {
    if (attempt > 0) return std::nullopt;
    const bool extent = unknown.role <= Unknown::Role::Length || unknown.dimension;
    std::vector<Cell> options =
        extent ? domain.plainest(reach_.side + 2)
               : options_in(domain, design_ || !reach_.favoured.empty() ? reach_.letters : reach_.side + 2);
    if (extent) {
        // A length that the constraints fix, such as the 2 of an edge, is no reason to give up.
        const Cell most = domain.last() == 0 || unknown.dimension ? options[0] : 0;
        std::erase_if(options,
                      [&](Cell length) { return length > std::max(most, static_cast<Cell>(reach_.side)); });
    } else {
        scalars_left_out |= options.size() <= domain.last();
    }
    return options.empty() ? std::nullopt : std::optional(options[choose(options.size())]);
}

std::vector<Cell> Odometer::shape(const Shaping& shaping, std::size_t nodes) {
    return shaping.enumerate([&](std::size_t count) { return choose(count); }, nodes);
}

bool Odometer::fill(const Rows& rows) {
    const std::size_t before = open.size();
    const bool lists_itself = std::ranges::any_of(
        rows.model->scope().rules, [&](const Rule& rule) { return lists(rule, rows.parameter); });
    const std::size_t most = lists_itself ? 4 * reach_.cells : reach_.cells;
    for (Value* row : rows.rows) {
        for (std::size_t i = 0; i < row->size(); ++i) {
            if (is_gap(*rows.type, row->cells[i])) continue;
            const Domain domain = rows.model->domain(*rows.ranges, rows.parameter, i);
            if (domain.empty() || open.size() - before == most) return false;
            open.push_back({&row->cells[i], options_in(domain, reach_.letters), rows.parameter});
            most_letters = std::max(most_letters, open.back().options.size());
            ++cell_count_;
        }
    }
    return true;
}

bool Odometer::list_operand(const Model& model, const std::vector<Range>& ranges, const Rule& rule,
                            Bindings bindings) {
    listed = rule.precondition->plural;
    const std::span<OpenCell> own = std::span(open).subspan(earlier_calls_);
    for (const OpenCell& place : own) {
        const bool in_y = reads_y(rule) && place.parameter == root_parameter(rule.right);
        *place.cell = in_y ? place.options[choose(place.options.size())] : unset_cell;
    }
    Random random(1);
    Mending mending = mending_for(model, ranges, rule, random);
    const bool found = for_each_index(rule.loops, bindings, [&] {
        return change_operands(rule, bindings, [&](Operands& x) {
            return rule.precondition->enumerate(x, mending, [&](std::size_t count) { return choose(count); });
        });
    });
    const auto settled =
        std::ranges::remove_if(own, [](const OpenCell& place) { return *place.cell != unset_cell; });
    open.resize(open.size() - settled.size());
    return found;
}

bool Odometer::finish(const Model& model, const std::vector<Range>& ranges, std::span<const Value> inherited,
                      std::vector<Value>& arguments, std::size_t calls) {
    for (std::size_t i = inherited.size(); i < model.scope().parameters.size(); ++i) {
        // The first rule that settles any of its cells speaks for all.
        const std::size_t before = open.size();
        for (const Rule& rule : model.scope().rules) {
            if (open.size() != before || !lists(rule, i)) continue;
            if (!list_operand(model, ranges, rule, {inherited, arguments, calls})) return false;
        }
    }
    earlier_calls_ = open.size();
    leaves_cells_open |= !open.empty();
    return true;
}

}  // namespace gridjudge
