// Which methods of a problem return random results, and by which laws.
#pragma once

#include <optional>

#include "gridjudge/wire.h"

namespace gridjudge::laws {

enum class LawKind : std::uint8_t {
    Element,
    IndexOf,
    ByWeight,
    InRange,
    Shuffle,
    Held,
    NewCell,
    PointInBoxes,
    PointInDisc,
};

struct Operand {
    enum class Source : std::uint8_t { Constant, Constructor, Call, Method };

    Source source = Source::Constant;
    std::size_t index = 0;   // of the parameter or the method
    std::int64_t added = 0;  // to the parameter, or the constant itself
    std::string text;        // empty if it is left out
};

struct Method {
    std::string name;
    std::vector<std::string> parameters;  // these and the result are the forms of wire::Layouts
    std::string result;
    std::optional<LawKind> law;
    std::vector<Operand> operands;
};

struct Plan {
    // The constructor first. For a repeated method, the case's values are the constructor's parameters, and
    // method 1 takes none.
    std::vector<Method> methods;
    std::optional<std::size_t> repeats;  // the value that says how often a repeated method is called
};

// What is wrong with the random results of one answer.
struct Objection {
    std::optional<std::size_t> call;  // whose result is illegal, where the constructor is 0; none for a skew
    std::string message;
};

}  // namespace gridjudge::laws
