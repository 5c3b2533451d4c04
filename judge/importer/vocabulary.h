// What the names in a statement stand for.
#pragma once

#include <set>

#include "importer/draft.h"
#include "importer/formula.h"
#include "importer/statement.h"

namespace gridjudge::importing {

// `edges[i] = [u_i, v_i]` has the place "edges[*]" and two members.
struct NamedTuple {
    std::string place;
    std::vector<std::string> members;
};

class Vocabulary {
public:
    // A guess at a misspelt name is reported in the draft's notes.
    Vocabulary(const Statement& statement, Draft& draft);

    // Those of every method, without repeats.
    const std::vector<Type>& parameters() const { return parameters_; }
    const std::vector<NamedTuple>& tuples() const { return tuples_; }
    std::vector<std::string> methods() const;

    // Whether the name has a meaning without any guess.
    bool knows(const std::string& name) const { return !meanings(name).empty(); }

    // The formula in terms of parameters. There are several where a name, such as `Node.val`, has several
    // meanings.
    std::vector<std::string> resolve(std::string_view formula) const;

    // Of a parameter with indices or `.length` after it; Void for any other text.
    Type type_of(std::string_view place) const;

    // Whether the rows of this parameter are records of a fixed length, as opposed to those of a matrix.
    bool has_tuple_rows(const std::string& parameter) const { return tuple_rows_.contains(parameter); }

    // Whether it is the neighbour lists that stand for a `Node*`. Its rows are no pairs, and may be equal.
    bool is_linked_graph(const std::string& parameter) const;

private:
    void learn_tuples(const std::string& sentence);
    void learn_members(const std::string& sentence);
    void learn_unattached_tuples(const std::string& sentence);
    void learn_tuple(const std::string& place, std::string_view list);
    void learn_equalities(const std::string& bullet);
    std::vector<std::string> meanings(const std::string& name) const;
    std::string guess(const NameUse& use) const;

    Draft& draft_;
    std::vector<Type> parameters_;
    std::vector<NamedTuple> tuples_;
    std::map<std::string, std::vector<std::string>> aliases_;
    std::set<std::string> defined_;
    std::set<std::string> tuple_rows_;
};

// "grid" for "grid[i][j]".
std::string root_of(std::string_view place);

// "grid[*][*]" for a grid; a scalar stays as it is.
std::string each_scalar_of(std::string place, const Type& type);

}  // namespace gridjudge::importing
