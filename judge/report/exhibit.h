// One value of a case, as the reports show it.
#pragma once

#include <map>

#include "value/value.h"

namespace gridjudge::report {

struct Spot {
    std::size_t row = 0;
    std::size_t column = 0;
    friend bool operator==(const Spot&, const Spot&) = default;
};

// An argument or an answer.
struct Exhibit {
    enum class Role : std::uint8_t { Argument, Expected, Right, Wrong };
    enum class Form : std::uint8_t { Line, Grid, Linked };  // a Linked one is in a Diagram

    std::string label;
    Role role = Role::Argument;
    const Type* type = nullptr;
    const Value* value = nullptr;
    Form form = Form::Line;
    std::vector<Spot> marks;  // the queried points, or the cells that differ from the other answer
    const std::map<std::string, std::string>* looks = nullptr;  // Problem::cells, if they describe this grid

    // The literal. One above `limit` columns is cut and followed by its size, unless it is Linked.
    std::string line(std::size_t limit) const;
    // "41x37", "1,000 elements".
    std::string size() const;
    // A grid's cell as Problem::cells names it: a character without its quotes.
    std::string cell_text(Cell cell) const;
    // The entry of Problem::cells, or nothing.
    std::string_view look(Cell cell) const;
    // The distinct values in a grid, in order.
    std::vector<Cell> alphabet() const;
};

// The HTML class that gives a role its colour.
std::string_view role_class(Exhibit::Role role);

}  // namespace gridjudge::report
