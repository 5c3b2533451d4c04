#include "inputs/mutate/edit.h"

#include <algorithm>
#include <utility>

#include "inputs/draw/repair.h"
#include "inputs/mutate/argument.h"
#include "inputs/mutate/reshape.h"
#include "inputs/shrink/cells.h"

namespace gridjudge {
namespace {

// Only a hint makes a sequence longer than the first of these.
constexpr std::size_t longest_by_chance = 40;
constexpr Cell longest_by_hint = 2000;

// Takes out, repeats or moves some elements from `first` on. The same seed does the same to any of one
// length.
template <class Element>
void edit_elements(Random random, std::vector<Element>& elements, std::size_t first, std::size_t longest) {
    if (elements.size() <= first) return;
    const auto place = [&](std::size_t room) {
        return elements.begin() + static_cast<std::ptrdiff_t>(random.between(first, elements.size() - room));
    };
    const std::size_t length = elements.size() - first;
    const std::size_t count = random.one_in(3) ? random.between<std::size_t>(1, length) : 1;
    const auto start = place(count);
    const auto end = start + static_cast<std::ptrdiff_t>(count);
    const int choice = random.below(6);
    if (choice == 0) {
        std::iter_swap(start, place(1));
    } else if (choice == 1) {
        std::rotate(start, end, elements.end());
    } else if (choice == 2 || length + count > longest) {
        elements.erase(start, end);
    } else {
        const std::vector<Element> piece(start, end);
        elements.insert(choice == 3 ? end : place(0), piece.begin(), piece.end());
    }
}

// Its own beginning, and the other's end.
template <class Element>
void splice(Random& random, std::vector<Element>& own, const std::vector<Element>& other, std::size_t first,
            std::size_t longest) {
    own.resize(random.between(first, own.size()));
    const auto start = static_cast<std::ptrdiff_t>(random.between(first, other.size()));
    own.insert(own.end(), other.begin() + start, other.end());
    own.resize(std::min(own.size(), first + longest));
}

// Repeats or drops its last elements.
template <class Element>
void set_length(std::vector<Element>& elements, std::size_t length) {
    if (!elements.empty()) elements.resize(length, Element(elements.back()));
}

class Editor {
public:
    Editor(const Skeleton& skeleton, const Type& type, Random& random, const Hints& hints, int size,
           Value& input)
        : skeleton_(skeleton),
          type_(type),
          random_(random),
          hints_(hints),
          size_(size),
          longest_(std::min<std::size_t>(size, longest_by_chance)),
          input_(input) {}

    void edit(const Value& other) {
        const int choice = random_.below(20);
        if (choice < 4 && !hints_.misses.empty()) return follow(random_.pick(hints_.misses));
        if (choice == 4) {
            reshape(skeleton_, random_, size_, input_);
        } else if (choice > 11 && skeleton_.design()) {
            edit_calls(other);
        } else if (Value& call = pick_call(); !call.items.empty()) {
            const std::size_t index = random_.below(call.items.size());
            const Argument argument(skeleton_, input_, call, index, size_);
            if (choice > 16) return cross(argument, other.items[index]);
            if (choice > 9 && !argument.type().is_scalar()) return edit_structure(argument, call);
            if (choice > 7 && move_amount(argument)) return;
            edit_value(argument);
        }
    }

private:
    Value& pick_call() {
        return skeleton_.design() ? input_.items[random_.below(input_.items.size())] : input_;
    }

    // Makes the number that the code saw into the one that it wanted. That number may be a value of the
    // input, a length, or a sum that a value has a part in.
    void follow(const Hints::Miss& miss) {
        const Cell wanted = wrapping_sum(miss.wanted, random_.pick({0, 0, 0, 0, 1, -1}));
        std::vector<CellPlace> places = cells_of(type_, input_);
        std::erase_if(places, [](const CellPlace& place) { return place.kind == Kind::Double; });
        const auto set = [](const CellPlace& place, Cell cell) {
            const CellTraits& kind = traits_of(place.kind).cells;
            if (kind.least <= cell && cell <= kind.greatest) *place.cell = cell;
        };
        std::vector<CellPlace> same;
        std::ranges::copy_if(places, std::back_inserter(same),
                             [&](const CellPlace& place) { return *place.cell == miss.seen; });
        if (!same.empty() && !random_.one_in(4)) {
            if (random_.one_in(2)) return set(random_.pick(same), wanted);
            for (const CellPlace& place : same) set(place, wanted);
        } else if (!follow_as_length(miss.seen, wanted) && !places.empty()) {
            const CellPlace place = random_.pick(places);
            const Cell change = wrapping_sum(wanted, wrapping_sum(~miss.seen, 1));
            set(place, wrapping_sum(*place.cell, random_.one_in(4) ? ~change + 1U : change));
        }
    }

    static Cell wrapping_sum(Cell one, std::uint64_t other) { return static_cast<Cell>(one + other); }

    bool follow_as_length(Cell seen, Cell wanted) {
        if (skeleton_.design() || wanted < 0 || wanted > std::min<Cell>(size_, longest_by_hint) ||
            random_.one_in(2))
            return false;
        bool any = false;
        for (std::size_t i = 0; i < input_.items.size(); ++i) {
            Value& value = input_.items[i];
            if (std::cmp_not_equal(value.size(), seen) ||
                !Argument(skeleton_, input_, input_, i, size_).is_plain_sequence())
                continue;
            set_length(value.cells, wanted);
            set_length(value.items, wanted);
            any = true;
        }
        return any;
    }

    Cell pick_value(const Domain& domain, Cell old) {
        const int choice = random_.below(10);
        const int nudge = random_.pick({0, 0, 0, 1, -1});
        if (choice == 0) return shifted(domain, old, random_.pick({1, -1, 2, -2}));
        if (choice < 3 && !hints_.constants.empty() && domain.kind() != Kind::Double)
            return shifted(domain, random_.pick(hints_.constants), nudge);
        if (choice > 5) return draw_cell(random_, domain, 6);
        const std::vector<CellPlace> places = cells_of(type_, input_);
        const auto present = [&] {
            const CellPlace place = random_.pick(places);
            return to_number(place.kind, *place.cell);
        };
        const Number one = present();
        const Number other = present();
        const auto number = random_.pick<Number>({one, one, one, -one, one + other, one - other, 2 * one});
        return domain.at(domain.index_from(number + nudge));
    }

    void edit_value(const Argument& argument) {
        const Type* type = &argument.type();
        Value* row = &argument.value;
        for (; !row->items.empty(); type = &type->element())
            row = &row->items[random_.below(row->items.size())];
        if (!type->is_scalar() && row->cells.empty()) return;
        const std::size_t column = type->is_scalar() ? 0 : random_.below(row->cells.size());
        Cell& cell = type->is_scalar() ? row->scalar : row->cells[column];
        const Domain domain = argument.domain(row != &argument.value ? std::optional(column) : std::nullopt);
        if (domain.empty() || is_gap(*type, cell)) return;
        const Cell old = cell;
        const Cell fresh = cell = pick_value(domain, old);
        if (!random_.one_in(4)) return;
        for_each_cell(type_, input_, [&](const CellPlace& place) {
            if (place.kind == domain.kind() && *place.cell == old) *place.cell = fresh;
        });
    }

    // Takes an amount from one number, and gives it to another or makes it a new one, so that the total
    // stays.
    bool move_amount(const Argument& argument) {
        std::vector<Cell>& cells = argument.value.cells;
        if (cells.empty() || !argument.is_plain_sequence() || !argument.type().leaf().traits().integer)
            return false;
        Cell& giver = cells[random_.below(cells.size())];
        const Cell amount = random_.pick<Cell>({1, 1, 2, 3, giver / 2, giver / 3});
        const Domain domain = argument.domain();
        if (domain.empty()) return false;
        const Cell left = shifted(domain, giver, -static_cast<Number>(amount));
        const Cell taken = std::exchange(giver, left) - left;
        if (cells.size() < longest_ && random_.one_in(3)) {
            cells.insert(cells.begin() + random_.between<std::ptrdiff_t>(0, std::ssize(cells)), taken);
        } else {
            Cell& taker = cells[random_.below(cells.size())];
            taker = shifted(domain, taker, static_cast<Number>(taken));
        }
        return true;
    }

    void edit_nodes(const Shaping& shaping, std::vector<Cell>& cells) {
        std::vector<Cell> values = cells;
        std::erase_if(values, [](Cell cell) { return is_gap(cell); });
        if (values.empty()) return;
        if (!random_.one_in(3)) edit_elements(Random(random_.bits()), values, 0, longest_);
        if (values.size() != count_nodes(cells) || random_.one_in(2))
            cells = shaping.draw(random_, Style::Any, values.size());
        std::size_t next = 0;
        for (Cell& cell : cells) {
            if (!is_gap(cell)) cell = values.empty() ? 0 : values[next++ % values.size()];
        }
    }

    // Lengths that are equal may have to stay so: those of a grid's rows, and of other arguments.
    void edit_structure(const Argument& argument, Value& call) {
        Value& value = argument.value;
        if (const Shaping* shaping = argument.type().traits().shaping)
            return edit_nodes(*shaping, value.cells);
        if (!argument.is_plain_sequence()) return;
        const Random same(random_.bits());
        if (argument.type().is_grid() && !argument.is_table() && !value.items.empty() && random_.one_in(2)) {
            const bool all = is_rectangle(value) && !random_.one_in(4);
            const Value* one = &value.items[random_.below(value.items.size())];
            for (Value& row : value.items) {
                if (all || &row == one) edit_elements(same, row.cells, 0, longest_);
            }
            return;
        }
        const std::size_t length = value.size();
        const bool together = random_.one_in(2);
        for (std::size_t i = 0; i < call.items.size(); ++i) {
            Value& other = call.items[i];
            if (&other != &value && (!together || other.size() != length ||
                                     !Argument(skeleton_, input_, call, i, size_).is_plain_sequence()))
                continue;
            edit_elements(same, other.cells, 0, longest_);
            edit_elements(same, other.items, 0, longest_);
        }
    }

    void cross(const Argument& argument, const Value& other) {
        if (!argument.is_plain_sequence() || random_.one_in(3)) {
            argument.value = other;
            return;
        }
        splice(random_, argument.value.cells, other.cells, 0, longest_);
        splice(random_, argument.value.items, other.items, 0, longest_);
    }

    void edit_calls(const Value& other) {
        std::vector<Value>& calls = input_.items;
        const int choice = random_.below(4);
        if (choice < 2) return edit_elements(Random(random_.bits()), calls, 1, longest_);
        if (choice == 2) return splice(random_, calls, other.items, 1, longest_);
        if (other.items.size() < 2 || calls.size() > longest_) return;
        const Value& call = other.items[random_.between<std::size_t>(1, other.items.size() - 1)];
        calls.insert(calls.begin() + random_.between<std::ptrdiff_t>(1, std::ssize(calls)), call);
    }

    const Skeleton& skeleton_;
    const Type& type_;
    Random& random_;
    const Hints& hints_;
    int size_;
    std::size_t longest_;
    Value& input_;
};

}  // namespace

void edit(const Skeleton& skeleton, const Type& type, Random& random, const Value& other, const Hints& hints,
          int size, Value& input) {
    Editor editor(skeleton, type, random, hints, size, input);
    for (int left = random.pick({1, 1, 1, 2, 2, 3, 5}); left > 0; --left) editor.edit(other);
    restore_preconditions(skeleton, random, input);
}

}  // namespace gridjudge
