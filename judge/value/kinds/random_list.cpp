// A list with random pointers is held as its values, each followed by a link mark unless its pointer is null.
#include "value/kinds/gaps.h"

namespace gridjudge {
namespace {

Cell link_mark(std::size_t target) {
    return wire::first_link_mark + static_cast<Cell>(target);
}

std::size_t target_of(Cell mark) {
    return static_cast<std::size_t>(mark - wire::first_link_mark);
}

Value read_random_list(const Type&, LiteralScanner& scanner, const Value*) {
    Value list;
    if (scanner.accept_null()) return list;
    std::pair<Cell, std::size_t> furthest{-1, 0};  // an index, and where it is written
    scanner.array([&] {
        const std::size_t start = scanner.offset();
        std::size_t parts = 0;
        scanner.array([&] {
            const std::size_t offset = scanner.offset();
            if (++parts == 1) return list.cells.push_back(int_kind.cells.read(scanner));
            if (scanner.accept_null()) return;
            const Cell target = int_kind.cells.read(scanner);
            if (target < 0) throw SyntaxError(offset, "a random pointer is an index from 0, or null");
            if (target > furthest.first) furthest = {target, offset};
            list.cells.push_back(link_mark(static_cast<std::size_t>(target)));
        });
        if (parts != 2) throw SyntaxError(start, "a node is [value, index] or [value, null]");
    });
    if (furthest.first >= static_cast<Cell>(count_nodes(list.cells)))
        throw SyntaxError(furthest.second, fmt::format("the list has no node at index {}", furthest.first));
    return list;
}

void write_random_list(std::string& out, const Type&, const Value& list) {
    auto next = list.cells.begin();
    write_array(out, count_nodes(list.cells), [&](std::size_t) {
        const Cell value = *next++;
        const bool points = next != list.cells.end() && is_gap(*next);
        out += fmt::format("[{},{}]", value, points ? std::to_string(target_of(*next++)) : "null");
    });
}

void unpack_random_list(const Type& type, wire::Reader& in, Value& list) {
    unpack_with_gaps(type, in, list);
    const std::size_t nodes = count_nodes(list.cells);
    for (std::size_t i = 0; i < list.size(); ++i) {
        const Cell cell = list.cells[i];
        if (is_gap(cell) && (i == 0 || is_gap(list.cells[i - 1]) || target_of(cell) >= nodes))
            throw wire::Malformed();
    }
}

// `target` gives `nodes` for null.
template <class Target>
std::vector<Cell> list_with_targets(std::size_t nodes, const Target& target) {
    std::vector<Cell> cells;
    for (std::size_t node = 0; node < nodes; ++node) {
        cells.push_back(0);
        if (const std::size_t index = target(node); index < nodes) cells.push_back(link_mark(index));
    }
    return cells;
}

std::vector<Cell> draw_random_list(Random& random, Style style, std::size_t nodes) {
    style = settled_style(random, style);
    return list_with_targets(nodes, [&](std::size_t node) -> std::size_t {
        switch (style) {
            case Style::Ascending: return node + 1;
            case Style::Descending: return nodes - 1 - node;
            case Style::Equal: return nodes - 1;
            case Style::Alternating: return node % 2 == 0 ? node : nodes;
            default: return random.one_in(5) ? nodes : random.below(nodes);
        }
    });
}

std::vector<Cell> enumerate_random_list(const Shaping::Chooser& choose, std::size_t nodes) {
    return list_with_targets(nodes, [&](std::size_t) { return (nodes + choose(nodes + 1)) % (nodes + 1); });
}

// A pointer to a node that goes becomes null or, to `redirect`, points to the next node that stays.
template <bool redirect>
bool cut_random_list(std::vector<Cell>& cells, std::size_t first, std::size_t last) {
    const std::size_t nodes = count_nodes(cells);
    if (last > nodes) return false;
    const std::size_t left = nodes - (last - first);
    std::vector<Cell> kept;
    std::size_t seen = 0;
    for (const Cell cell : cells) {
        seen += is_gap(cell) ? 0 : 1;
        if (seen > first && seen <= last) continue;
        if (!is_gap(cell) || target_of(cell) < first) {
            kept.push_back(cell);
        } else if (target_of(cell) >= last) {
            kept.push_back(link_mark(target_of(cell) - (last - first)));
        } else if (redirect) {
            kept.push_back(link_mark(std::min(first, left - 1)));
        }
    }
    cells = std::move(kept);
    return true;
}

bool clear_pointers(std::vector<Cell>& cells, std::size_t first, std::size_t last) {
    std::size_t seen = 0;
    std::vector<Cell> kept;
    for (const Cell cell : cells) {
        seen += is_gap(cell) ? 0 : 1;
        if (!is_gap(cell) || seen <= first || seen > last) kept.push_back(cell);
    }
    cells = std::move(kept);
    return true;
}

constexpr std::array<Shaping::Cut, 3> random_list_cuts{cut_random_list<false>, cut_random_list<true>,
                                                       clear_pointers};
constexpr Shaping random_list_shaping{draw_random_list, enumerate_random_list, random_list_cuts};

}  // namespace

constexpr KindTraits random_list_kind{
    .spelling = "RandomList",
    .form = wire::Form::Ordered,
    .plural = "lists",
    .sequence = true,
    .linked = true,
    .has_gaps = true,
    .element = Kind::Int,
    .read = read_random_list,
    .write = write_random_list,
    .pack = pack_with_gaps,
    .unpack = unpack_random_list,
    .shaping = &random_list_shaping,
};

}  // namespace gridjudge
