// Mending comparisons between particular elements, which ranges cannot express.
#pragma once

#include "inputs/model/mending.h"

namespace gridjudge {

// One call's arguments, which may be changed through the bindings, and what they are changed with.
struct Workpiece {
    const Model& model;
    const std::vector<Range>& ranges;
    Bindings bindings;
    Random& random;

    Cell* cell_at(const Expression& place) const { return const_cast<Cell*>(find_cell(place, bindings)); }
    Domain domain_at(const Expression& place) const { return gridjudge::domain_at(model, ranges, place); }
};

// Whether the rule holds one element of a parameter below another, as `a[i][1] < a[i + 1][0]` does.
bool orders_elements(const Rule& rule);

// Meets all such rules at once by dealing out the same values again, where changing one cell at a time would
// only chase the fault along the sequence.
void order_elements(Workpiece& piece);

// At `bindings.index`. Changes one cell at a time, keeping changes that bring the two sides no further apart.
bool mend_comparison(Workpiece& piece, const Rule& rule);

// At `bindings.index`, draws one side of a comparison again, among the values that all the rules there leave
// it. False if neither side is a cell that can be given one.
bool redraw_within_bounds(Workpiece& piece, const Rule& rule);

// Likewise for the length of a row, where rows differ in what is asked of them.
bool resize_row(Workpiece& piece, const Rule& rule, Style style);

}  // namespace gridjudge
