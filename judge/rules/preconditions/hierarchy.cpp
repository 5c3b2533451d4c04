// hierarchy(X): X's rows are `[id, weight, child id, child id, ...]`, and make a forest in any order.
#include <algorithm>
#include <unordered_map>
#include <utility>

#include "rules/elements.h"
#include "rules/graphs/graph.h"

namespace gridjudge {
namespace {

using graphs::no_node;

constexpr std::size_t first_child_column = 2;
constexpr std::array<Shape, 2> hierarchy_shapes{{{"chain", 3}, {"star", 2}}};

void read_hierarchy(ExpressionReader& in, Rule& rule) {
    rule.left = read_place(in, "rows of integers", [](const Type& type) {
        return type.kind == Kind::Vector && is_plain_list(type.element()) && type.leaf().traits().integer;
    });
}

// The links between rows that make a forest, taken in the order in which they are listed.
struct Lineage {
    std::vector<std::size_t> parents;  // of each row; no_node for a root
    std::string flaw;                  // the first reason to leave something out
};

Lineage lineage_of(const Operands& x) {
    const std::vector<Value>& rows = x.sequence->items;
    Lineage lineage{.parents = std::vector(rows.size(), no_node)};
    const auto object = [&](std::string flaw) {
        if (lineage.flaw.empty()) lineage.flaw = std::move(flaw);
    };
    std::unordered_map<Cell, std::size_t> row_of;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if (rows[row].size() < first_child_column) {
            object(fmt::format("row {} lacks an id or a weight", row));
        } else if (const auto [known, is_new] = row_of.try_emplace(rows[row].cells[0], row); !is_new) {
            object(fmt::format("rows {} and {} both have the id {}", known->second, row, known->first));
        }
    }
    graphs::Components trees(rows.size());
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const std::vector<Cell>& cells = rows[row].cells;
        for (std::size_t column = first_child_column; column < cells.size(); ++column) {
            const auto child = row_of.find(cells[column]);
            if (child == row_of.end()) {
                object(fmt::format("{}, a child of {}, is no row's id", cells[column], cells[0]));
            } else if (lineage.parents[child->second] != no_node) {
                object(fmt::format("{} is listed as a child twice", cells[column]));
            } else if (!trees.join(row, child->second)) {
                object(fmt::format("{}, as a child of {}, closes a cycle", cells[column], cells[0]));
            } else {
                lineage.parents[child->second] = row;
            }
        }
    }
    return lineage;
}

void list_children(std::vector<Value>& rows, const std::vector<std::size_t>& parents) {
    for (Value& row : rows) row.cells.resize(first_child_column);
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if (parents[row] != no_node) rows[parents[row]].cells.push_back(rows[row].cells[0]);
    }
}

std::vector<Rule> hierarchy_bounds(const Rule& rule, std::span<const Rule>, Number) {
    using enum Expression::Op;
    const Expression row = any_element(rule.left);
    const Expression id = column(rule.left, 0);
    const Expression weight = column(rule.left, 1);
    const auto extreme = [&](Expression::Op op) -> Expression { return {.op = op, .operands = {id}}; };
    const Expression spread = arithmetic(Subtract, extreme(Greatest), extreme(Least));
    return {
        at_most(constant(0), length(rule.left)),
        at_most(length(rule.left), arithmetic(Add, spread, constant(1))),
        at_most(constant(first_child_column), length(row)),
        // Even without rows, their lengths must have some value.
        at_most(length(row), arithmetic(Max, arithmetic(Add, length(rule.left), constant(1)), constant(2))),
        at_most(arithmetic(Min, id, weight), any_element(row)),
        at_most(any_element(row), arithmetic(Max, id, weight))};
}

// Gives each row a weight and an id of its own.
bool identify_rows(std::vector<Value>& rows, Mending& mending) {
    const std::array<Domain, first_child_column> domains{mending.domain(0), mending.domain(1)};
    if (domains[0].empty() || domains[1].empty()) return rows.empty();
    std::vector<Number> ids;
    ids.reserve(rows.size());
    for (Value& row : rows) {
        row.cells.resize(std::max(row.size(), first_child_column));
        for (const std::size_t i : {0, 1}) {
            if (!domains[i].contains(row.cells[i])) row.cells[i] = draw_cell(mending.random, domains[i], 8);
        }
        ids.push_back(row.cells[0]);
    }
    if (!make_distinct(mending.random, domains[0], ids)) return false;
    for (std::size_t row = 0; row < rows.size(); ++row) rows[row].cells[0] = static_cast<Cell>(ids[row]);
    return true;
}

bool mend_hierarchy(Operands& x, Mending& mending) {
    if (!identify_rows(x.sequence->items, mending)) return false;
    list_children(x.sequence->items, lineage_of(x).parents);
    return true;
}

// Each parent comes before its children.
std::vector<std::size_t> draw_parents(std::size_t count, const Mending& mending) {
    Random& random = mending.random;
    const bool any = mending.manner.style == Style::Any;
    const bool star = mending.manner.shape == hierarchy_shapes[1].name || (any && random.one_in(8));
    const std::size_t reach = mending.manner.shape == hierarchy_shapes[0].name ? 1
                              : any ? random.pick<std::size_t>({1, 3, count, count})
                                    : count;
    const int roots = any ? random.pick({0, 0, 10, 40}) : 0;
    std::vector<std::size_t> parents(count, no_node);
    for (std::size_t row = 1; row < count; ++row) {
        if (!random.percent(roots)) parents[row] = star ? 0 : row - 1 - random.below(std::min(row, reach));
    }
    return parents;
}

// An argument that must be some row's id is where a solution starts, and from the top it has most to do.
void start_at(Cell id, const Operands& x, const Mending& mending) {
    for (const Rule& rule : mending.rules) {
        if (looks_in(rule, x.rule.left) && rule.left.slot >= x.bindings.inherited.size())
            const_cast<Value&>(x.bindings.parameter(rule.left.slot)).scalar = id;
    }
}

// Variation 0 lists parents before their children, 1 after them, and the others in any order.
void construct_hierarchy(Operands& x, Mending& mending) {
    std::vector<Value>& rows = x.sequence->items;
    Random& random = mending.random;
    if (rows.empty() || !identify_rows(rows, mending)) return;
    random.shuffle(rows);
    list_children(rows, draw_parents(rows.size(), mending));
    if (mending.manner.style != Style::Any || random.one_in(3)) start_at(rows[0].cells[0], x, mending);
    const std::uint64_t order = mending.manner.shape.empty() ? random.below(4) : mending.manner.variation;
    if (order == 1) std::ranges::reverse(rows);
    if (order > 1) random.shuffle(rows);
}

// The ids fall, so that they are not the rows' positions. Each row's children are in the order of their rows,
// and the weights stay open.
bool enumerate_hierarchy(Operands& x, Mending& mending, const Shaping::Chooser& choose) {
    std::vector<Value>& rows = x.sequence->items;
    std::vector<Cell> ids = mending.domain(0).plainest(rows.size());
    if (ids.size() < rows.size()) return false;
    std::ranges::reverse(ids);
    std::vector<bool> is_child(rows.size());
    for (std::size_t row = 0; row < rows.size(); ++row) {
        rows[row].cells[0] = ids[row];
        std::size_t from = 0;
        for (Cell& cell : std::span(rows[row].cells).subspan(first_child_column)) {
            std::vector<std::size_t> free;
            for (std::size_t other = from; other < rows.size(); ++other) {
                if (other != row && !is_child[other]) free.push_back(other);
            }
            if (free.empty()) return false;
            from = free[choose(free.size())];
            is_child[from] = true;
            cell = ids[from];
        }
    }
    return lineage_of(x).flaw.empty();
}

// With `merge`, the children of a row that goes pass to the nearest row above it that stays.
std::optional<Renumbering> cut_hierarchy(Operands& x, std::span<const Rule>, bool merge, std::size_t first,
                                         std::size_t last) {
    std::vector<Value>& rows = x.sequence->items;
    Lineage lineage = lineage_of(x);
    if (!lineage.flaw.empty() || last > rows.size()) return std::nullopt;
    std::vector<std::size_t>& parents = lineage.parents;
    const auto goes = [&](std::size_t row) { return first <= row && row < last; };
    for (std::size_t row = 0; row < rows.size(); ++row) {
        std::size_t heir = parents[row];
        while (goes(heir)) heir = merge ? parents[heir] : no_node;
        // All on the way up learn the answer, which keeps a long chain from taking quadratic time.
        for (std::size_t below = row; goes(parents[below]);) below = std::exchange(parents[below], heir);
    }
    std::ranges::fill(std::span(parents).subspan(first, last - first), no_node);
    list_children(rows, parents);
    rows.erase(rows.begin() + static_cast<std::ptrdiff_t>(first),
               rows.begin() + static_cast<std::ptrdiff_t>(last));
    return Renumbering{};
}

}  // namespace

extern const Precondition hierarchy_precondition{
    .read = read_hierarchy,
    .holds = [](const Operands& x) { return lineage_of(x).flaw.empty(); },
    .explain = [](const Operands& x) { return lineage_of(x).flaw; },
    .bounds = hierarchy_bounds,
    .rows = [](const Rule&) { return RowLengths::Built; },
    .mend = mend_hierarchy,
    .construct = construct_hierarchy,
    .shapes = hierarchy_shapes,
    .enumerate = enumerate_hierarchy,
    .plural = "hierarchies",
    .numbered = [](const Operands& x) { return x.sequence->size(); },
    .cut = cut_hierarchy,
};

}  // namespace gridjudge
