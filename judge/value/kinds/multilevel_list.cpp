// A multilevel list is held as LeetCode writes it: level after level, and between two of them one null_cell
// more than the index of the node that the lower one hangs from. So a level has at most one node with a
// child.
#include <algorithm>

#include "value/kinds/gaps.h"

namespace gridjudge {
namespace {

// Whether a cell may come after those that it has seen.
class LevelCounter {
public:
    bool takes(Cell cell) {
        if (cell == null_cell) return ++nulls_ > 0;
        if (nulls_ > length_) return false;
        length_ = nulls_ > 0 ? 1 : length_ + 1;
        nulls_ = 0;
        return true;
    }

private:
    std::size_t length_ = 0;
    std::size_t nulls_ = 0;
};

Value read_multilevel_list(const Type&, LiteralScanner& scanner, const Value*) {
    LevelCounter counter;
    return {.cells = read_with_nulls(scanner, [&](Cell cell, std::size_t offset) {
                if (counter.takes(cell)) return;
                throw SyntaxError(offset, fmt::format("node {} has no parent: more nulls precede it than the "
                                                      "level above has nodes",
                                                      cell));
            })};
}

void unpack_multilevel_list(const Type& type, wire::Reader& in, Value& list) {
    unpack_with_gaps(type, in, list);
    LevelCounter counter;
    if (!std::ranges::all_of(list.cells, [&](Cell cell) { return counter.takes(cell); }))
        throw wire::Malformed();
}

// `parent` is given the length of the level so far, and answers with a node of it to hang a new level from,
// or with that length to go on.
template <class Parent>
std::vector<Cell> list_with_levels(std::size_t nodes, const Parent& parent) {
    std::vector<Cell> cells;
    for (std::size_t node = 0, length = 0; node < nodes; ++node, ++length) {
        if (const std::size_t index = node == 0 ? 0 : parent(length); index < length) {
            cells.insert(cells.end(), index + 1, null_cell);
            length = 0;
        }
        cells.push_back(0);
    }
    return cells;
}

std::vector<Cell> draw_multilevel_list(Random& random, Style style, std::size_t nodes) {
    style = settled_style(random, style);
    const int usual_length = random.pick({2, 4, static_cast<int>(nodes / 3 + 2)});
    return list_with_levels(nodes, [&](std::size_t length) -> std::size_t {
        switch (style) {
            case Style::Ascending: return 0;
            case Style::Descending: return length == 2 ? 1 : length;
            case Style::Equal: return length;
            case Style::Alternating: return length == 2 ? 0 : length;
            default: return random.one_in(usual_length) ? random.below(length) : length;
        }
    });
}

std::vector<Cell> enumerate_multilevel_list(const Shaping::Chooser& choose, std::size_t nodes) {
    return list_with_levels(nodes, [&](std::size_t length) { return length - choose(length + 1); });
}

// A level whose parent goes hangs from the next node that stays, or else the last.
bool cut_multilevel_list(std::vector<Cell>& cells, std::size_t first, std::size_t last) {
    if (last > count_nodes(cells)) return false;
    const auto stays = [&](std::size_t node) { return node < first || node >= last; };
    std::vector<Cell> kept;
    std::size_t nulls = 0;  // that the next level which keeps a node needs
    for (std::size_t at = 0, node = 0; at < cells.size();) {
        const std::size_t start = node;
        std::size_t length = 0;
        for (; at < cells.size() && cells[at] != null_cell; ++at, ++node) {
            if (!stays(node)) continue;
            if (++length == 1) kept.insert(kept.end(), nulls, null_cell);
            kept.push_back(cells[at]);
        }
        std::size_t before_parent = 0;
        for (std::size_t index = start; at < cells.size() && cells[at] == null_cell; ++at, ++index)
            before_parent += at + 1 < cells.size() && cells[at + 1] == null_cell && stays(index) ? 1 : 0;
        if (length > 0) nulls = std::min(before_parent + 1, length);
    }
    cells = std::move(kept);
    return true;
}

constexpr std::array<Shaping::Cut, 1> multilevel_cuts{cut_multilevel_list};
constexpr Shaping multilevel_shaping{draw_multilevel_list, enumerate_multilevel_list, multilevel_cuts};

}  // namespace

constexpr KindTraits multilevel_list_kind{
    .spelling = "MultilevelList",
    .form = wire::Form::Ordered,
    .plural = "lists",
    .sequence = true,
    .linked = true,
    .has_gaps = true,
    .element = Kind::Int,
    .read = read_multilevel_list,
    .write = write_with_nulls,
    .pack = pack_with_gaps,
    .unpack = unpack_multilevel_list,
    .shaping = &multilevel_shaping,
};

}  // namespace gridjudge
