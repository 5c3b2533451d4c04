#include "inputs/draw/compositions.h"

#include <algorithm>

#include "inputs/draw/edge_lists.h"

namespace gridjudge {
namespace {

struct ComposedFamily {
    enum class For : std::uint8_t { Sequences, Kin, Calls };

    std::string_view name;
    For subject;
    std::vector<Composition> variations;  // the most telling first
};

const std::vector<ComposedFamily>& composed_families() {
    using enum Profile::Course;
    using enum Composition::Scalars;
    using enum Composition::Calls;
    using enum Kinship::Tie;
    using enum Growth;
    using Anchor = Profile::Anchor;
    using Fold = Profile::Fold;
    using Path = Profile::Path;
    using For = ComposedFamily::For;
    const Profile noise{Noise, Noise, 1};
    const Profile bits{Bits, Bits};
    const Profile level_but_last{.flaw = Flaw::Last};
    static const std::vector<ComposedFamily> families{
        {"plateau",
         For::Sequences,
         {{{Level, Rise}, Middle, Broom},
          {{.anchor = Anchor::Least}, Middle, Fork},
          {{.first = Fall, .second = Level, .path = Path::Snake}, Found, Caterpillar},
          {{.anchor = Anchor::Plainest}, Low, Broom},
          {{.first = Level, .second = Below, .anchor = Anchor::Spread}, Middle, Caterpillar},
          {.round = true}}},
        {"outlier",
         For::Sequences,
         {{{Fall, Above, 1}, Middle, Caterpillar},
          {{.first = Rise, .second = Below, .cut = 1, .path = Path::Diagonals}, Middle, Broom},
          {level_but_last, Found, Fork},
          {{.first = Fall, .second = Above, .cut = 1, .anchor = Anchor::Greatest}, Middle, Plain}}},
        {"ridge",
         For::Sequences,
         {{{.first = Fall, .second = Rise, .path = Path::Diagonals}, Middle, Fork},
          {{.first = Rise, .second = Fall, .anchor = Anchor::Spread}, Found, Broom},
          {{.first = Scatter, .second = Scatter, .cut = 1, .anchor = Anchor::Plainest}, Greatest, Plain},
          {{.first = Noise, .second = Noise, .cut = 1, .anchor = Anchor::Spread}, Few, Plain}}},
        {"mirror",
         For::Sequences,
         {{{Noise, Noise, 1, Fold::Mirror, Flaw::Middle}, Middle, Plain},
          {{Rise, Rise, 1, Fold::ShortPeriod, Flaw::Last}, Found, Grafted},
          {{.fold = Fold::Mirror, .flaw = Flaw::Middle}, Middle, Caterpillar}}},
        {"alike",
         For::Kin,
         {{{}, Middle, Caterpillar, {Copy, Flaw::Last, true}},
          {noise, Middle, Plain, {Permutation}},
          {bits, Middle, Broom, {Copy}},
          {level_but_last, Middle, Fork, {Staircase}},
          {.kinship = {Renaming}, .round = true},
          {noise, Greatest, Plain, {Copy, Flaw::Last}},
          {level_but_last, Low, Broom, {Suffix, Flaw::None, true}}}},
        {"phases",
         For::Calls,
         {{.profile = {Rise, Rise}, .calls = FillThenEach},
          {.profile = {Fall, Fall}, .scalars = Greatest, .calls = FillThenAll},
          {.profile = {.anchor = Anchor::Least}, .scalars = Greatest, .calls = FillThenOthers},
          {.profile = {.first = Scatter, .second = Scatter, .fold = Fold::Twice}, .calls = FillThenOthers},
          {.profile = {.first = Rise, .second = Fall, .anchor = Anchor::Greatest}, .calls = InTurn}}},
    };
    return families;
}

// Whether its values are for a profile to choose, and not for a precondition that builds it anew.
bool takes_a_profile(const Model& model, std::size_t parameter) {
    const Type& type = model.scope().parameters[parameter];
    const auto builds_it = [&](const Rule& rule) {
        return rule.precondition != nullptr && rule.precondition->construct != nullptr &&
               rule.left.is_place() && root_parameter(rule.left) == parameter;
    };
    return type.kind == Kind::Tree || (type.is_sequence() && !looks_like_edges(model, parameter) &&
                                       std::ranges::none_of(model.scope().rules, builds_it));
}

}  // namespace

std::vector<Shape> composed_shapes(const Skeleton& skeleton) {
    using enum ComposedFamily::For;
    const Model& model = skeleton.models().front();
    bool sequences = false;
    for (std::size_t i = 0; i < model.scope().parameters.size() && !skeleton.design(); ++i)
        sequences |= takes_a_profile(model, i);
    std::vector<Shape> shapes;
    for (const auto& [name, subject, variations] : composed_families()) {
        if (subject == Calls ? skeleton.design() : sequences && (subject == Sequences || has_kin(model)))
            shapes.push_back({name, static_cast<int>(variations.size())});
    }
    return shapes;
}

std::optional<Composition> composition_for(const Manner& manner) {
    if (manner.shape.empty()) return std::nullopt;
    const auto family = std::ranges::find(composed_families(), manner.shape, &ComposedFamily::name);
    if (family == composed_families().end()) return std::nullopt;
    Composition composition = family->variations[manner.variation % family->variations.size()];
    if (manner.variation < family->variations.size()) return composition;
    Random random(manner.variation);
    const Profile other = Profile::any(random);
    Profile& profile = composition.profile;
    profile.anchor = other.anchor;
    profile.path = other.path;
    if (random.one_in(2)) profile.first = other.first;
    if (random.one_in(3)) profile.second = other.second;
    if (random.one_in(4)) profile.cut = other.cut;
    if (random.one_in(4)) profile.flaw = other.flaw;
    if (random.one_in(2)) composition.scalars = static_cast<Composition::Scalars>(random.below(5));
    composition.growth = static_cast<Growth>(random.below(5));
    composition.calls = static_cast<Composition::Calls>(random.below(4));
    return composition;
}

}  // namespace gridjudge
