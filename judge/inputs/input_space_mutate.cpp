#include "inputs/input_space.h"

#include "inputs/mutate/argument.h"
#include "inputs/mutate/reshape.h"

namespace gridjudge {

bool InputSpace::keeps_rules(const Value& changed, int size) const {
    return (size >= max_size() || skeleton_.size_of(changed) <= size) && !assumed_.check(changed);
}

// Where nothing can be drawn, the rules may not say all that a value must obey, so no change is safe.
Frames InputSpace::edit(const std::vector<Edit>& edits, int size, Random& random) const {
    if (!has_any_input()) return {};
    Frames edited;
    Value value;
    Value other;
    wire::Bytes packed;
    for (const Edit& wanted : edits) {
        unpack(problem_.input, wanted.input, value);
        unpack(problem_.input, wanted.other, other);
        gridjudge::edit(skeleton_, problem_.input, random, other, wanted.hints, size, value);
        if (!keeps_rules(value, size)) continue;
        packed.clear();
        pack(problem_.input, value, packed);
        if (packed != wanted.input) edited.add(packed);
    }
    return validated(std::move(edited), nullptr);
}

std::optional<wire::Bytes> InputSpace::beginning_of(std::string_view input, int length) const {
    Value value = unpack(problem_.input, input);
    const auto cut = [](auto& elements, std::size_t most) {
        elements.resize(std::min(elements.size(), most));
    };
    if (skeleton_.design()) cut(value.items, 1 + length);
    for (std::size_t i = 0; !skeleton_.design() && i < value.items.size(); ++i) {
        if (!Argument(skeleton_, value, value, i, length).is_plain_sequence()) continue;
        cut(value.items[i].cells, length);
        cut(value.items[i].items, length);
    }
    if (assumed_.check(value)) return std::nullopt;
    const wire::Bytes packed = pack(problem_.input, value);
    return admits(Frames::of(packed))[0] ? std::optional(packed) : std::nullopt;
}

std::vector<InputSpace::Reshaped> InputSpace::reshape(const std::vector<Reshaping>& changes, int size) const {
    if (!has_any_input()) return {};
    std::vector<Reshaped> all;
    Frames inputs;
    Value value;
    for (std::size_t i = 0; i < changes.size(); ++i) {
        unpack(problem_.input, changes[i].input, value);
        Reshaped reshaped{.index = i};
        for (const std::uint64_t seed : changes[i].steps) {
            Random random(seed);
            if (std::string step = gridjudge::reshape(skeleton_, random, size, value); !step.empty())
                reshaped.steps.push_back(std::move(step));
        }
        if (!keeps_rules(value, size)) continue;
        reshaped.input = pack(problem_.input, value);
        if (reshaped.input == changes[i].input) continue;
        if (programs_.validator) inputs.add(reshaped.input);
        all.push_back(std::move(reshaped));
    }
    if (inputs.empty()) return all;
    const std::vector<bool> valid = validate(inputs);
    std::vector<Reshaped> allowed;
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (valid[i]) allowed.push_back(std::move(all[i]));
    }
    return allowed;
}

}  // namespace gridjudge
