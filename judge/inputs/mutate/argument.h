// One argument of an input that is being changed, and the values that the others leave it.
#pragma once

#include "inputs/model/skeleton.h"

namespace gridjudge {

class Argument {
public:
    // `call` is the input itself, or one of its calls. `size` bounds a number that says how large it is.
    Argument(const Skeleton& skeleton, Value& input, Value& call, std::size_t index, int size);

    const Type& type() const { return model_.scope().parameters[parameter_]; }
    // Of its scalars, in one column of its rows or in general.
    Domain domain(std::optional<std::size_t> column = {}) const {
        return model_.domain(ranges_, parameter_, column);
    }
    // Whether it is a list of short records, such as edges or intervals, rather than a grid.
    bool is_table() const;
    // Whether elements can be put in and taken out anywhere.
    bool is_plain_sequence() const;
    // The call's other arguments that are of the same type.
    std::vector<const Value*> peers() const;

    Value& value;

private:
    const Model& model_;
    const Value& call_;
    std::size_t parameter_;
    std::vector<Range> ranges_;
};

// The member of the domain that is nearest to `cell` from above, moved by `steps` whole units as far as the
// domain goes.
Cell shifted(const Domain& domain, Cell cell, Number steps);

// The member at this share of the way through the domain.
Cell member_at(const Domain& domain, double share);

}  // namespace gridjudge
