#include "inputs/shrink/cells.h"

#include <cmath>

namespace gridjudge {
namespace {

void visit_argument(const Type& type, Value& value, const std::string& name,
                    const std::function<void(const CellPlace&)>& visit) {
    if (type.is_scalar()) visit({&value.scalar, type.kind, &name, true});
    for (Cell& cell : value.cells) {
        if (!is_gap(type, cell)) visit({&cell, type.element().kind, &name, false});
    }
    for (Value& item : value.items) visit_argument(type.element(), item, name, visit);
}

}  // namespace

void for_each_cell(const Type& type, Value& input, const std::function<void(const CellPlace&)>& visit) {
    for (std::size_t i = 0; i < input.items.size(); ++i) {
        Value& item = input.items[i];
        if (type.kind == Kind::Calls) {
            for_each_cell(type.parts[static_cast<std::size_t>(item.scalar)], item, visit);
        } else {
            visit_argument(type.parts[i], item, type.parts[i].name, visit);
        }
    }
}

std::vector<CellPlace> cells_of(const Type& type, Value& input) {
    std::vector<CellPlace> places;
    for_each_cell(type, input, [&](const CellPlace& place) { places.push_back(place); });
    return places;
}

Number oddness(Kind kind, Cell cell) {
    if (kind == Kind::Char) return static_cast<Number>((cell - 'a' + 256) % 256);
    const Number number = to_number(kind, cell);
    return std::abs(number) * 2 + (number < 0 ? 1 : 0) + (number != std::floor(number) ? 100 : 0);
}

double largest_integer(const Type& type, Value input) {
    double largest = 0;
    for_each_cell(type, input, [&](const CellPlace& place) {
        if (!traits_of(place.kind).integer) return;
        largest = std::max(largest, std::abs(static_cast<double>(*place.cell)));
    });
    return largest;
}

}  // namespace gridjudge
