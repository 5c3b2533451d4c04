#include "check/search/recipe.h"

namespace gridjudge {

std::optional<Made> make(const InputSpace& space, const Recipe& recipe, int size) {
    const Frames drawn = space.draw(*recipe.generator, recipe.seed, recipe.turn, 1, size);
    if (drawn.empty()) return std::nullopt;
    Made made{wire::Bytes(drawn[0]), recipe.generator->name};
    if (recipe.steps.empty()) return made;
    std::vector<InputSpace::Reshaped> reshaped = space.reshape({{drawn[0], recipe.steps}}, size);
    if (reshaped.empty()) return std::nullopt;
    made.input = std::move(reshaped[0].input);
    for (const std::string& step : reshaped[0].steps) made.name += " + " + step;
    return made;
}

}  // namespace gridjudge
