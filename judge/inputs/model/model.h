// One scope's constraints as unknowns and relations, from which inputs can be constructed rather than
// guessed. It is an approximation: whatever is built from it is still checked against the real rules.
#pragma once

#include <optional>
#include <span>

#include "inputs/model/relation.h"
#include "rules/constraints.h"
#include "rules/domain.h"
#include "rules/precondition.h"

namespace gridjudge {

// A scalar parameter, the lengths at one depth of a parameter, its elements, one column of them, or `calls`.
struct Unknown {
    enum class Role : std::uint8_t { Calls, Length, Scalar, Element };

    Role role = Role::Scalar;
    std::size_t parameter = 0;
    std::size_t depth = 0;
    std::optional<std::size_t> column;
    Kind kind = Kind::Int;
    std::vector<Range> set;  // disjoint and ascending; empty for no restriction
    std::vector<Range>
        set_of_some;         // likewise, all that is stated of parts that have no unknown: `pairs[*][0][*]`
    bool uniform = false;    // a Length that every sequence at this depth shares
    bool dimension = false;  // a Scalar that says how large the input is, as a number of nodes does
    bool position = false;   // a Scalar that a length or a dimension bounds, as an index is
    bool vast = false;       // a dimension too great for any solution to count up to, so that it costs little
    bool index = false;      // an Element that a length or a dimension bounds, as the end of an edge is
    bool related = false;    // to another unknown
    bool stated_maximum = false;             // a rule holds it below a constant
    RowLengths rows = RowLengths::Unspoken;  // of a Length: what a precondition says of it
};

class Model {
public:
    // With `as_stated`, what has no stated bound is `unbounded`, not the limit of its type.
    Model(const Constraints& constraints, std::size_t method, bool as_stated = false);

    const Scope& scope() const { return *scope_; }
    const std::vector<Unknown>& unknowns() const { return unknowns_; }
    const std::vector<Range>& ranges() const { return ranges_; }
    const std::vector<Relation>& relations() const { return relations_; }
    bool satisfiable() const { return satisfiable_; }

    static constexpr std::size_t calls = 0;
    // The length at `depth` of a parameter; one deeper than the last length are its scalars.
    std::size_t unknown_at(std::size_t parameter, std::size_t depth) const {
        return first_of_[parameter] + depth;
    }
    std::size_t scalars_of(std::size_t parameter) const { return first_of_[parameter + 1] - 1; }
    std::vector<std::size_t> columns_of(std::size_t parameter) const;

    // The values that a parameter's scalars may take, in one column of it or in general.
    Domain domain(const std::vector<Range>& ranges, std::size_t parameter,
                  std::optional<std::size_t> column = {}) const;

    // Narrows `ranges` to the lengths and scalars of these arguments, the first of which is for `parameter`.
    // False if that leaves some unknown no value.
    bool fix_arguments(std::span<const Value> arguments, std::size_t parameter,
                       std::vector<Range>& ranges) const;

    // The unknown as a constraint would name it: "grid[*].length".
    std::string name_of(std::size_t unknown) const;

private:
    void add_rule(const Rule& rule);
    void add_implied_rules(const Rule& rule, std::span<const Rule> rules, bool as_stated);
    void bound_by_cases(std::span<const Rule> rules, bool as_stated);
    void settle_ranges(bool as_stated);
    std::optional<std::size_t> unknown_of(const Expression& expression);
    std::optional<Expression> translate(const Expression& expression);
    Expression reference(std::size_t unknown) const;
    bool reads_size(const Expression& expression) const;
    bool is_vast(std::size_t dimension) const;
    void mark_related(const Expression& expression, bool bounds_other);

    const Scope* scope_;
    std::vector<Unknown> unknowns_;
    std::vector<std::size_t> first_of_;
    std::vector<Range> ranges_;
    std::vector<Relation> relations_;
    bool satisfiable_ = true;
};

}  // namespace gridjudge
