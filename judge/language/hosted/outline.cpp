#include "language/hosted/outline.h"

#include <nlohmann/json.hpp>

#include "base/error.h"

namespace gridjudge::hosted {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Outline::Parameter, name, type)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Outline::Method, name, line, is_public, is_static, result,
                                                parameters, optional, takes_more, may_lack_self, calls)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Outline::Class, name, first_line, last_line, bases, methods,
                                                fields, uses)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Outline, classes, characters, arithmetic, error)

Outline parse_outline(std::string_view json) {
    try {
        return nlohmann::json::parse(json).get<Outline>();
    } catch (const nlohmann::json::exception& error) {
        throw JudgeError("a language's reader printed no outline ({}): {}", error.what(),
                         json.substr(0, 500));
    }
}

}  // namespace gridjudge::hosted
