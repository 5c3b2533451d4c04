// Placing boxes within what the other rules allow of their coordinates and their sides.
#include <algorithm>
#include <cmath>
#include <numeric>

#include "rules/boxes/boxes.h"

namespace gridjudge::boxes {
namespace {

// Along one axis.
struct Room {
    Cell low = 0;
    Cell high = 0;
    Cell shortest = 0;  // side
    Cell longest = 0;

    Cell points() const { return high - low + 1; }
    // Where a stretch of so many points starts if it is to be about zero.
    Cell centred(Cell count) const { return std::clamp<Cell>(-count / 2, low, high - count + 1); }
};

using Rooms = std::array<Room, 2>;

// Whether the rules on each single row admit this box.
bool admits_box(const Operands& x, const Mending& mending, const std::array<Cell, columns>& box) {
    std::vector<Value> alone{x.sequence->items[0]};
    std::ranges::copy(box, alone[0].cells.begin());
    std::swap(alone, x.sequence->items);
    const bool admitted = std::ranges::all_of(mending.rules, [&](const Rule& rule) {
        Bindings bindings = x.bindings;
        bindings.work = nullptr;
        return rule.loops.size() != 1 || !same_expression(rule.loops[0].sequence, x.rule.left) ||
               holds(rule, bindings);
    });
    std::swap(alone, x.sequence->items);
    return admitted;
}

// However the rules spell the bounds of a side, they are found by trying boxes. X must have a row.
std::optional<Rooms> rooms_for(const Operands& x, const Mending& mending) {
    constexpr Cell farthest = Cell{1} << 60;  // so that no difference overflows
    if (std::ranges::any_of(x.sequence->items, [](const Value& row) { return row.size() < columns; }))
        return std::nullopt;
    Rooms rooms;
    for (const std::size_t axis : {0, 1}) {
        const Domain starts = mending.domain(axis);
        const Domain ends = mending.domain(axis + far_corner);
        if (starts.empty() || ends.empty()) return std::nullopt;
        Room& room = rooms[axis];
        room = {std::max(starts.at(0), -farthest), std::min(ends.at(ends.last()), farthest)};
        if (room.low > room.high) return std::nullopt;
    }
    const auto admits = [&](std::array<Cell, 2> sides) {
        return admits_box(x, mending,
                          {rooms[0].low, rooms[1].low, rooms[0].low + sides[0], rooms[1].low + sides[1]});
    };
    constexpr std::array<std::array<Cell, 2>, 4> least{{{0, 0}, {1, 0}, {0, 1}, {1, 1}}};
    const auto found = std::ranges::find_if(least, admits);
    for (const std::size_t axis : {0, 1}) {
        Room& room = rooms[axis];
        std::array<Cell, 2> sides = found != least.end() ? *found : least.back();
        room.shortest = room.longest = sides[axis];
        if (room.shortest >= room.points()) return std::nullopt;
        for (Cell refused = room.points(); room.longest + 1 < refused;) {
            sides[axis] = std::midpoint(room.longest, refused);
            (admits(sides) ? room.longest : refused) = sides[axis];
        }
    }
    return rooms;
}

void set_side(Value& row, std::size_t axis, Cell start, Cell side) {
    row.cells[axis] = start;
    row.cells[axis + far_corner] = start + side;
}

// How many plots a grid has along each axis, so that it has about `count`, and no fewer if there is room.
std::array<Cell, 2> plots_for(Cell count, Cell across, const Rooms& rooms) {
    const auto most = [&](std::size_t axis) {
        return std::min(count, rooms[axis].points() / (rooms[axis].shortest + 1));
    };
    across = std::min(most(0), std::max(across, (count + most(1) - 1) / most(1)));
    return {across, std::min(most(1), (count + across - 1) / across)};
}

struct Scale {
    Cell longest_side;
    bool full = false;    // each box is as large as its plot allows
    bool spread = false;  // the plots cover all the room
    bool central = true;
};

Scale choose_scale(const Mending& mending, Cell count) {
    const Manner& manner = mending.manner;
    Random& random = mending.random;
    if (manner.shape == box_shapes[0].name) return {1, true};
    if (manner.shape == box_shapes[1].name) return {INT64_MAX, true, manner.variation % 2 == 1, false};
    if (manner.style != Style::Any) return {INT64_MAX, false, true};
    if (random.percent(count <= 8 ? 85 : 40)) return {random.between<Cell>(1, 4)};
    return {random.pick<Cell>({3, 30, INT64_MAX}), random.one_in(4), random.one_in(2), random.one_in(2)};
}

}  // namespace

// The first time, a box that meets another moves; after that, it is dropped.
bool mend_boxes(Operands& x, Mending& mending) {
    std::vector<Value>& rows = x.sequence->items;
    const std::optional<Rooms> rooms = rooms_for(x, mending);
    if (!rooms) return false;
    for (const std::size_t axis : {0, 1}) {
        const Room& room = (*rooms)[axis];
        for (Value& row : rows) {
            const auto [start, end] =
                std::minmax({std::clamp(row.cells[axis], room.low, room.high),
                             std::clamp(row.cells[axis + far_corner], room.low, room.high)});
            const Cell side = std::clamp(end - start, room.shortest, room.longest);
            set_side(row, axis, std::min(start, room.high - side), side);
        }
    }
    for (const Clash& clash : clashes_in(rows)) {
        for (const std::size_t axis : {0, 1}) {
            const Room& room = (*rooms)[axis];
            const Cell start = mending.random.between(room.low, room.high - room.shortest);
            set_side(rows[clash.row], axis, start, room.shortest);
        }
        if (mending.again) rows[clash.row].cells.clear();
    }
    std::erase_if(rows, [](const Value& row) { return row.cells.empty(); });
    return true;
}

// Each box gets a plot of a grid to itself. Those for which there is no room are dropped.
void construct_boxes(Operands& x, Mending& mending) {
    std::vector<Value>& rows = x.sequence->items;
    const std::optional<Rooms> rooms = rows.empty() ? std::nullopt : rooms_for(x, mending);
    if (!rooms) return;
    Random& random = mending.random;
    const bool worst = !mending.manner.shape.empty();
    const Cell count = std::ssize(rows);
    const Scale scale = choose_scale(mending, count);
    const Cell wanted = worst ? count : count + random.between<Cell>(0, count);
    const std::array<Cell, 3> widths{static_cast<Cell>(std::ceil(std::sqrt(wanted))), wanted, 1};
    const std::array<Cell, 2> plots =
        plots_for(wanted, widths[worst ? mending.manner.variation % 3 : random.pick({0, 0, 1, 2})], *rooms);
    std::vector<Cell> places(plots[0] * plots[1]);
    std::iota(places.begin(), places.end(), 0);
    if (!worst) random.shuffle(places);
    rows.resize(std::min(rows.size(), places.size()));
    for (const std::size_t axis : {0, 1}) {
        const Room& room = (*rooms)[axis];
        const Cell share = room.points() / plots[axis];
        const Cell longest = std::min({scale.longest_side, room.longest, share - 1});
        const Cell pitch = scale.spread ? share : longest + 1;
        const Cell span = pitch * plots[axis];
        const Cell origin =
            scale.central ? room.centred(span) : random.pick({room.low, room.high - span + 1});
        for (std::size_t row = 0; row < rows.size(); ++row) {
            const Cell plot = axis == 0 ? places[row] % plots[0] : places[row] / plots[0];
            const Cell side = scale.full ? longest : random.between(room.shortest, longest);
            const Cell offset = random.between<Cell>(0, pitch - 1 - side);
            set_side(rows[row], axis, origin + plot * pitch + offset, side);
        }
    }
}

// Along each axis a box has one of three starts about zero, and one of the two shortest sides.
bool enumerate_boxes(Operands& x, Mending& mending, const Shaping::Chooser& choose) {
    std::vector<Value>& rows = x.sequence->items;
    if (rows.empty()) return true;
    for (const std::size_t axis : {0, 1}) {
        const Domain starts = mending.domain(axis);
        if (starts.empty()) return false;
        const std::vector<Cell> options = starts.plainest(3);
        const auto near = static_cast<int>(axis);
        const bool strict = column_test(mending.rules, x.rule.left, near, near + 2) == Rule::Test::Less;
        for (Value& row : rows) {
            if (row.size() < columns) return false;
            const Cell start = options[choose(options.size())];
            set_side(row, axis, start, static_cast<Cell>(choose(2)) + (strict ? 1 : 0));
        }
    }
    return clashes_in(rows).empty();
}

}  // namespace gridjudge::boxes
