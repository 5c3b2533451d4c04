#include "inputs/mutate/reshape.h"

#include <algorithm>

#include "inputs/draw/repair.h"
#include "inputs/mutate/patterns.h"
#include "inputs/mutate/stretch.h"

namespace gridjudge {
namespace {

// A part of its range, a part of the size, or a value from another argument.
std::string choose_scalar(Random& random, const Argument& argument, const Value& call, int size) {
    const Domain domain = argument.domain();
    const double share = pick_share(random);
    const Cell least = domain.at(0);
    const Cell plain = domain.at(domain.plainest());
    const std::vector<Cell>& cells = call.items[random.below(call.items.size())].cells;
    const std::size_t position = pick_position(random, std::max<std::size_t>(cells.size(), 1));
    const bool borrows = !cells.empty() && !is_gap(cells[position]) && domain.kind() != Kind::Double;
    const Cell inner = member_at(domain, share);
    const Cell by_size = shifted(domain, plain, size * share);
    argument.value.scalar =
        random.pick({inner, inner, by_size, least, plain, shifted(domain, plain, 2), domain.at(domain.last()),
                     borrows ? shifted(domain, cells[position], 0) : by_size});
    return "new " + argument.type().name;
}

// A new shape for the same values, or new values in the same shape.
std::string reshape_nodes(Random& random, const Argument& argument) {
    std::vector<Cell> shape = argument.value.cells;
    std::vector<Cell> values = shape;
    std::erase_if(values, [](Cell cell) { return is_gap(cell); });
    std::string step = "new shape";
    if (values.empty() || random.one_in(2)) {
        const Style style = random.pick({Style::Any, Style::Any, Style::Spread, Style::Ascending,
                                         Style::Descending, Style::Equal, Style::Alternating});
        shape = argument.type().traits().shaping->draw(random, style, values.size());
    } else {
        step = pattern_line(random, argument.domain(), values);
    }
    if (count_nodes(shape) != values.size()) return "";
    auto next = values.begin();
    for (Cell& cell : shape) cell = is_gap(cell) ? cell : *next++;
    argument.value.cells = std::move(shape);
    return step;
}

void keep_only(const Stretch& stretch, Value& value) {
    const auto cut = [&](auto& elements) {
        if (elements.empty()) return;
        elements.resize(stretch.end());
        elements.erase(elements.begin(), elements.begin() + static_cast<std::ptrdiff_t>(stretch.first));
    };
    cut(value.cells);
    cut(value.items);
}

// Of words, or other rows that may differ in length.
std::string pattern_rows(Random& random, const Domain& domain, std::vector<Value>& rows) {
    const Stretch stretch = pick_stretch(random, rows.size());
    const int choice = random.below(6);
    const std::uint64_t seed = random.bits();
    std::string step;
    for (std::size_t i = stretch.first; i < stretch.end(); ++i) {
        Random same(seed);
        std::vector<Cell>& cells = rows[i].cells;
        if (choice == 0) {
            cells.resize(std::min(cells.size(), i - stretch.first + 1));
            step = "lengthening rows";
        } else if (!cells.empty()) {
            step = pattern_line(same, domain, cells);
        }
    }
    return step;
}

// One plain value everywhere, and its neighbour at one end: in a row or a cell. Then most partial results are
// one small number, which may be the very one that marks a result as unknown.
std::string level(Random& random, const Domain& domain, Value& value) {
    const Cell plain = domain.at(domain.plainest());
    const Cell most = shifted(domain, plain, random.pick({0, 0, 0, 1}));
    const Cell odd = shifted(domain, most, random.pick({-1, -1, 1}));
    const bool at_end = !random.one_in(3);
    const bool whole_row = !value.items.empty() && !random.one_in(3);
    std::ranges::fill(value.cells, most);
    for (Value& row : value.items) std::ranges::fill(row.cells, most);
    Value& row = value.items.empty() ? value : at_end ? value.items.back() : value.items.front();
    if (whole_row) std::ranges::fill(row.cells, odd);
    if (!row.cells.empty()) (at_end ? row.cells.back() : row.cells.front()) = odd;
    return "level";
}

std::string reshape_sequence(Random& random, const Argument& argument) {
    const Type& type = argument.type();
    Value& value = argument.value;
    const int choice = random.below(12);
    if (const std::vector<const Value*> peers = argument.peers(); choice < 3 && !peers.empty()) {
        value = *random.pick(peers);
        if (choice > 0 && argument.is_plain_sequence() && value.size() > 0)
            keep_only(pick_stretch(random, value.size()), value);
        return "copy";
    }
    if (type.traits().shaping != nullptr) return reshape_nodes(random, argument);
    if (value.size() == 0 || !argument.is_plain_sequence()) return "";
    if (choice == 3) {
        keep_only(pick_stretch(random, value.size()), value);
        return "shorten";
    }
    if (!type.is_flat() && !type.is_grid()) return "";
    if (argument.is_table() && is_rectangle(value)) return pattern_table(random, argument);
    if (choice == 4) return level(random, argument.domain(), value);
    if (type.is_flat()) return pattern_line(random, argument.domain(), value.cells);
    if (choice > 6 && is_rectangle(value)) return pattern_grid(random, argument.domain(), value);
    return pattern_rows(random, argument.domain(), value.items);
}

std::string reshape_argument(const Skeleton& skeleton, Random& random, int size, Value& input, Value& call) {
    if (call.items.empty()) return "";
    // Sequences have more to try, so they get a second chance.
    const std::size_t first = random.below(call.items.size());
    const std::size_t second = random.below(call.items.size());
    const Argument argument(skeleton, input, call, call.items[first].size() > 0 ? first : second, size);
    if (argument.domain().empty()) return "";
    return argument.type().is_scalar() ? choose_scalar(random, argument, call, size)
                                       : reshape_sequence(random, argument);
}

}  // namespace

std::string reshape(const Skeleton& skeleton, Random& random, int size, Value& input) {
    const bool among_calls = skeleton.design() && (input.items[0].items.empty() || !random.one_in(5));
    std::string step = among_calls ? pattern_calls(skeleton, random, size, input)
                                   : reshape_argument(skeleton, random, size, input,
                                                      skeleton.design() ? input.items[0] : input);
    if (!step.empty()) restore_preconditions(skeleton, random, input);
    return step;
}

}  // namespace gridjudge
