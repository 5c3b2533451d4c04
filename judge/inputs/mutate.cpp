#include "inputs/mutate.h"

#include <algorithm>

#include "inputs/draw/repair.h"
#include "shapes/shapes.h"

namespace gridjudge {
namespace {

// A grid, or a flat sequence as a grid of one row.
class Surface {
public:
    Surface(Random& random, const Domain& domain, Value& value) : random_(random), domain_(domain) {
        if (value.items.empty()) rows_.push_back(&value.cells);
        for (Value& row : value.items) rows_.push_back(&row.cells);
    }

    std::string mutate() {
        const Box box = pick_box();
        const Box before = pick_box();
        const std::vector<std::vector<Cell>> old = snapshot();
        const auto paint = [&](const auto& cell_at) {
            for (std::size_t r = box.top; r < box.top + box.rows; ++r) {
                for (std::size_t c = box.left; c < box.left + box.columns; ++c)
                    (*rows_[r])[c] = cell_at(r - box.top, c - box.left);
            }
        };
        const auto was = [&](std::size_t r, std::size_t c) { return old[box.top + r][box.left + c]; };
        const Cell present = pick_present();
        const Cell other = random_.one_in(2) ? pick_present() : draw_cell(random_, domain_, 26);
        switch (random_.below(10)) {
            case 0: paint([&](auto, auto) { return other; }); return "fill";
            case 1:
                paint([&](auto r, auto c) { return was(r, c) == present ? other : was(r, c); });
                return "rename";
            case 2: paint([&](auto r, auto c) { return was(box.rows - 1 - r, c); }); return "flip";
            case 3: paint([&](auto r, auto c) { return was(r, box.columns - 1 - c); }); return "mirror";
            case 4:
                paint([&](auto r, auto c) {
                    return old[before.top + r % before.rows][before.left + c % before.columns];
                });
                return "tile";
            case 5: {
                const std::size_t side = std::min(box.rows, box.columns);
                paint([&](auto r, auto c) { return r < side && c < side ? was(c, r) : was(r, c); });
                return "transpose";
            }
            case 6: {
                const auto step = random_.between<std::uint64_t>(
                    1, std::max<std::uint64_t>(1, domain_.last() / (box.rows * box.columns)));
                paint([&](auto r, auto c) {
                    return domain_.at((r * box.columns + c) * step %
                                      std::max(domain_.last(), domain_.last() + 1));
                });
                return "progression";
            }
            case 7: {
                const shapes::Pattern pattern =
                    shapes::draw(random_.pick(shapes::catalogue()), random_, static_cast<int>(box.rows),
                                 static_cast<int>(box.columns));
                const std::vector<Cell> plain = domain_.plainest(8);
                paint([&](auto r, auto c) {
                    const std::size_t label = pattern.cells[r * box.columns + c];
                    return label == 1 ? present : label == 0 ? other : plain[label % plain.size()];
                });
                return "shape";
            }
            case 8:
                paint([&](auto r, auto c) {
                    return was(std::min(r, box.rows - 1 - r), std::min(c, box.columns - 1 - c));
                });
                return "fold";
            default:
                for (std::size_t r = box.top; r < box.top + box.rows; ++r) {
                    std::ranges::sort(std::span(*rows_[r]).subspan(box.left, box.columns));
                }
                return "sort";
        }
    }

private:
    struct Box {
        std::size_t top, rows, left, columns;
    };

    std::vector<std::vector<Cell>> snapshot() const {
        std::vector<std::vector<Cell>> copy;
        copy.reserve(rows_.size());
        for (const auto* row : rows_) copy.push_back(*row);
        return copy;
    }

    // All of it, or a stretch of any scale, often against an end.
    std::pair<std::size_t, std::size_t> pick_stretch(std::size_t length, bool whole) {
        if (whole) return {0, length};
        const std::size_t most =
            std::max<std::size_t>(1, length >> random_.below<std::size_t>(std::bit_width(length)));
        const auto size = random_.between<std::size_t>(1, most);
        const auto anywhere = random_.between<std::size_t>(0, length - size);
        return {random_.pick({std::size_t{0}, length - size, anywhere, anywhere}), size};
    }

    Box pick_box() {
        const int choice = random_.below(6);
        const auto [top, rows] = pick_stretch(rows_.size(), choice < 3);
        const auto [left, columns] = pick_stretch(rows_[0]->size(), choice < 2 || choice == 3);
        return {top, rows, left, columns};
    }

    Cell pick_present() { return random_.pick(*random_.pick(rows_)); }

    Random& random_;
    const Domain& domain_;
    std::vector<std::vector<Cell>*> rows_;
};

std::string mutate_calls(Random& random, std::vector<Value>& calls) {
    if (calls.size() < 4) return "";
    const auto first = random.between<std::size_t>(1, calls.size() - 2);
    const auto last = random.one_in(2) ? calls.size() : random.between<std::size_t>(first + 1, calls.size());
    const std::span<Value> stretch = std::span(calls).subspan(first, last - first);
    if (random.one_in(2)) {
        std::ranges::reverse(stretch);
        return "reverse";
    }
    const auto period = random.between<std::size_t>(1, 8);
    for (std::size_t i = period; i < stretch.size(); ++i) stretch[i] = stretch[i - period];
    return "repeat";
}

// A new shape for the same values, or new values in the same shape.
std::string mutate_nodes(Random& random, const Domain& domain, const Type& type, Value& value) {
    std::vector<Cell> shape = value.cells;
    std::erase_if(value.cells, [](Cell cell) { return is_gap(cell); });
    std::string step = "reshape";
    if (value.cells.empty() || random.one_in(2)) {
        shape = type.traits().shaping->draw(random, Style::Any, value.cells.size());
    } else {
        step = Surface(random, domain, value).mutate();
    }
    auto next = value.cells.begin();
    for (Cell& cell : shape) cell = is_gap(cell) ? cell : *next++;
    value.cells = std::move(shape);
    return step;
}

std::string mutate_argument(const Model& model, const Type& type, Random& random, Value& input) {
    if (input.items.empty()) return "";
    const std::size_t parameter = random.below(input.items.size());
    const Type& part = type.parts[parameter];
    Value& value = input.items[parameter];
    const Domain domain = model.domain(model.ranges(), parameter);
    if (domain.empty()) return "";
    if (part.is_scalar()) {
        value.scalar = draw_cell(random, domain, 8);
        return "new " + part.name;
    }
    if (part.traits().shaping != nullptr) return mutate_nodes(random, domain, part, value);
    Value& surface = part.is_grid() && !value.items.empty() && !is_rectangle(value)
                         ? value.items[random.below(value.items.size())]
                         : value;
    const bool flat = !surface.cells.empty();
    return flat || (part.is_grid() && is_rectangle(value)) ? Surface(random, domain, surface).mutate() : "";
}

}  // namespace

std::string mutate(const Skeleton& skeleton, const Type& type, Random& random, Value& input) {
    std::string step = skeleton.design() ? mutate_calls(random, input.items)
                                         : mutate_argument(skeleton.models().front(), type, random, input);
    restore_preconditions(skeleton, random, input);
    return step;
}

}  // namespace gridjudge
