#include <algorithm>

#include "inputs/mutate/patterns.h"
#include "inputs/mutate/stretch.h"
#include "shapes/shapes.h"

namespace gridjudge {

std::string pattern_grid(Random& random, const Domain& domain, Value& grid) {
    const std::vector<Value> old = grid.items;
    const bool whole = random.one_in(3);
    const auto pick_side = [&](std::size_t length) {
        const Stretch stretch = pick_stretch(random, length);
        return whole ? Stretch{0, length} : stretch;
    };
    const Stretch rows = pick_side(old.size());
    const Stretch columns = pick_side(old[0].size());
    const auto paint = [&](const auto& cell_at) {
        for (std::size_t r = 0; r < rows.size; ++r) {
            for (std::size_t c = 0; c < columns.size; ++c)
                grid.items[rows.first + r].cells[columns.first + c] = cell_at(r, c);
        }
    };
    const auto was = [&](std::size_t r, std::size_t c) {
        return old[rows.first + r].cells[columns.first + c];
    };
    const auto pick_present = [&] {
        const Value& row = old[pick_position(random, old.size())];
        return row.cells[pick_position(random, row.size())];
    };
    const Cell present = pick_present();
    const Cell also_present = pick_present();
    const Cell other = random.one_in(2) ? also_present : draw_cell(random, domain, 26);
    switch (random.below(11)) {
        case 0:
        case 1: paint([&](auto, auto) { return other; }); return "fill";
        case 2:
            paint([&](auto r, auto c) { return was(r, c) == present ? other : was(r, c); });
            return "rename";
        case 3: paint([&](auto r, auto c) { return was(rows.size - 1 - r, c); }); return "flip";
        case 4: paint([&](auto r, auto c) { return was(r, columns.size - 1 - c); }); return "mirror";
        case 5: {
            const auto height = random.between<std::size_t>(1, 4);
            const auto width = random.between<std::size_t>(1, 4);
            paint([&](auto r, auto c) { return was(r % height, c % width); });
            return "tile";
        }
        case 6: {
            const std::size_t side = std::min(rows.size, columns.size);
            paint([&](auto r, auto c) { return r < side && c < side ? was(c, r) : was(r, c); });
            return "transpose";
        }
        case 7: {
            // Along the diagonals, row by row, or to and fro.
            const int route = random.below(3);
            paint([&](auto r, auto c) {
                const std::size_t along = route == 2 && r % 2 == 1 ? columns.size - 1 - c : c;
                return shifted(domain, domain.at(0), r * (route == 0 ? 1 : columns.size) + along);
            });
            return "progression";
        }
        case 8:
        case 9: {
            const shapes::Pattern pattern =
                shapes::draw(random.pick(shapes::catalogue()), random, static_cast<int>(rows.size),
                             static_cast<int>(columns.size));
            const std::vector<Cell> plain = domain.plainest(8);
            paint([&](auto r, auto c) {
                const std::size_t label = pattern.cells[r * columns.size + c];
                return label == 1 ? present : label == 0 ? other : plain[label % plain.size()];
            });
            return "shape";
        }
        default:
            paint([&](auto r, auto c) {
                return was(std::min(r, rows.size - 1 - r), std::min(c, columns.size - 1 - c));
            });
            return "fold";
    }
}

}  // namespace gridjudge
