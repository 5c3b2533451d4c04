// A NestedInteger is held as its numbers, with a mark for each bracket. It may be nested to any depth.
#include <algorithm>

#include "value/kinds/gaps.h"

namespace gridjudge {
namespace {

using wire::close_mark;
using wire::open_mark;

Value read_nested(const Type&, LiteralScanner& scanner, const Value*) {
    Value nested;
    std::size_t depth = 0;
    do {
        if (depth > 0 && scanner.accept(']')) {
            nested.cells.push_back(close_mark);
            --depth;
        } else if (scanner.accept('[')) {
            nested.cells.push_back(open_mark);
            ++depth;
            continue;
        } else {
            nested.cells.push_back(int_kind.cells.read(scanner));
        }
        if (depth > 0 && !scanner.accept(',') && scanner.peek() != ']') scanner.expected("',' or ']'");
    } while (depth > 0);
    return nested;
}

void write_nested(std::string& out, const Type&, const Value& nested) {
    for (std::size_t i = 0; i < nested.size(); ++i) {
        const Cell cell = nested.cells[i];
        if (i > 0 && cell != close_mark && nested.cells[i - 1] != open_mark) out += ',';
        out += cell == open_mark ? "[" : cell == close_mark ? "]" : std::to_string(cell);
    }
}

// One number, or one list.
bool is_whole(const std::vector<Cell>& cells) {
    std::ptrdiff_t depth = 0;
    for (std::size_t i = 0; i < cells.size(); ++i) {
        depth += cells[i] == open_mark ? 1 : cells[i] == close_mark ? -1 : 0;
        if (depth <= 0) return depth == 0 && i + 1 == cells.size();
    }
    return false;
}

void unpack_nested(const Type& type, wire::Reader& in, Value& nested) {
    unpack_with_gaps(type, in, nested);
    if (!is_whole(nested.cells)) throw wire::Malformed();
}

// `step` is told how many lists are open and how many numbers are left, and answers with a mark, or 0 for a
// number.
template <class Step>
std::vector<Cell> list_by_steps(std::size_t numbers, const Step& step) {
    std::vector<Cell> cells{open_mark};
    for (std::size_t depth = 1; depth > 0;) {
        const Cell cell = step(depth, numbers);
        cells.push_back(cell);
        depth = cell == open_mark ? depth + 1 : cell == close_mark ? depth - 1 : depth;
        numbers -= cell == 0 ? 1 : 0;
    }
    return cells;
}

std::vector<Cell> draw_nested(Random& random, Style style, std::size_t numbers) {
    if (numbers == 1 && style == Style::Any && random.percent(60)) return {0};
    style = settled_style(random, style);
    Cell previous = open_mark;
    std::size_t opened = 0;
    const std::size_t all = numbers;
    return list_by_steps(numbers, [&](std::size_t depth, std::size_t left) {
        const Cell onward = left > 0 ? 0 : close_mark;
        Cell cell = onward;
        if (style == Style::Ascending && left > 0 && previous == 0) cell = open_mark;
        if (style == Style::Descending && opened < all) cell = open_mark;
        if (style == Style::Descending && depth > 1 && previous == 0) cell = close_mark;
        if (style == Style::Alternating)
            cell = depth > 1 ? close_mark : previous != close_mark ? open_mark : onward;
        if (style == Style::Spread && random.percent(25)) cell = open_mark;
        if (style == Style::Spread && depth > 1 && random.percent(40)) cell = close_mark;
        opened += cell == open_mark ? 1 : 0;
        return previous = cell;
    });
}

// With one list inside the outer one, or two where there is at most one number.
std::vector<Cell> enumerate_nested(const Shaping::Chooser& choose, std::size_t numbers) {
    if (numbers == 1 && choose(2) == 0) return {0};
    int lists_left = numbers < 2 ? 2 : 1;
    return list_by_steps(numbers, [&](std::size_t depth, std::size_t left) {
        std::vector<Cell> options;
        if (left > 0) options.push_back(0);
        if (depth > 1 || left == 0) options.push_back(close_mark);
        if (lists_left > 0) options.push_back(open_mark);
        const Cell cell = options[choose(options.size())];
        lists_left -= cell == open_mark ? 1 : 0;
        return cell;
    });
}

enum class Removal : std::uint8_t { Numbers, NumbersAndEmptyLists, EmptyLists, Brackets };

// Works between the number before `first` and the one at `last`. Of Brackets, the pair around each number
// goes.
template <Removal removal>
bool cut_nested(std::vector<Cell>& cells, std::size_t first, std::size_t last) {
    std::vector<Cell> kept;
    std::vector<std::pair<std::size_t, bool>>
        open;  // where each list begins in `kept`, and whether it is unwrapped
    std::size_t seen = 0;
    for (const Cell cell : cells) {
        seen += is_gap(cell) ? 0 : 1;
        if (cell == open_mark) open.emplace_back(kept.size(), false);
        const bool chosen = !is_gap(cell) && seen > first && seen <= last;
        if (chosen && removal <= Removal::NumbersAndEmptyLists) continue;
        if (chosen && removal == Removal::Brackets && !open.empty()) open.back().second = true;
        kept.push_back(cell);
        if (cell != close_mark) continue;
        const auto [start, unwrapped] = open.back();
        open.pop_back();
        const bool empties = removal == Removal::NumbersAndEmptyLists || removal == Removal::EmptyLists;
        const bool is_idle = empties && start + 2 == kept.size() && seen >= first && seen <= last;
        if (open.empty() ? !(unwrapped && kept.size() == 3) : !unwrapped && !is_idle) continue;
        kept.pop_back();
        kept[start] = null_cell;
        if (start + 1 == kept.size()) kept.pop_back();
    }
    std::erase(kept, null_cell);
    cells = std::move(kept);
    return is_whole(cells);
}

constexpr std::array<Shaping::Cut, 4> nested_cuts{
    cut_nested<Removal::NumbersAndEmptyLists>, cut_nested<Removal::Numbers>, cut_nested<Removal::EmptyLists>,
    cut_nested<Removal::Brackets>};
constexpr Shaping nested_shaping{draw_nested, enumerate_nested, nested_cuts};

}  // namespace

constexpr KindTraits nested_kind{
    .spelling = "NestedInteger",
    .form = wire::Form::Ordered,
    .plural = "nested lists",
    .sequence = true,
    .has_gaps = true,
    .element = Kind::Int,
    .read = read_nested,
    .write = write_nested,
    .pack = pack_with_gaps,
    .unpack = unpack_nested,
    .shaping = &nested_shaping,
};

}  // namespace gridjudge
