#include "inputs/inputs.h"

#include <algorithm>

#include "base/error.h"
#include "base/hash.h"
#include "inputs/draw/random_input.h"
#include "value/literal.h"

namespace gridjudge {
namespace {

Constraints with_assumptions(Constraints constraints, const std::vector<Assumption>& assumptions) {
    for (const Assumption& assumption : assumptions) constraints.add(assumption.method, {assumption.text});
    return constraints;
}

std::size_t rule_count(const Constraints& constraints) {
    std::size_t count = 0;
    for (const Scope& scope : constraints.scopes()) count += scope.rules.size();
    return count;
}

Frames one_request(const wire::GeneratorRequest& request) {
    Frames frames;
    frames.add({reinterpret_cast<const char*>(&request), sizeof request});
    return frames;
}

Frames keep_where(const Frames& inputs, const std::vector<bool>& keep) {
    Frames kept;
    for (std::size_t i = 0; i < inputs.size(); ++i) {
        if (keep[i]) kept.add(inputs[i]);
    }
    return kept;
}

}  // namespace

Inputs::Inputs(const Workspace& workspace, Compiler& compiler, const Problem& problem,
               const Constraints& stated, std::vector<Assumption> assumptions, bool has_folder)
    : problem_(problem),
      stated_(stated),
      assumptions_(std::move(assumptions)),
      constraints_(with_assumptions(problem.constraints, assumptions_)),
      skeleton_(constraints_, problem.harness.is_design()),
      program_(workspace, compiler, problem, Role::Generators,
               has_folder ? "generators/" + problem.slug + ".cpp" : ""),
      validator_(workspace, compiler, problem, Role::Validator,
                 has_folder ? "cases/" + problem.slug + "/validator.cpp" : "") {}

std::string Inputs::key() const {
    Digest digest;
    digest.add(program_.key()).add(validator_.key());
    for (const Signature& method : problem_.harness.methods()) digest.add(spelling(method));
    for (const Scope& scope : constraints_.scopes()) {
        digest.add(scope.rules.size());
        for (const Rule& rule : scope.rules) digest.add(rule.text);
        for (const auto& [name, meaning] : scope.names) digest.add(name).add(expression_key(meaning));
    }
    return digest.add(rule_count(stated_)).hex();
}

std::vector<Generator> Inputs::list_own() const {
    std::vector<Generator> own;
    if (!program_) return own;
    const Frames answer = program_.ask(one_request({}), "while registering its generators");
    for (wire::Reader in(answer[0]); in.left() > 0;) {
        Generator generator{
            .name = std::string(in.frame()), .kind = in.number<GeneratorKind>(), .own = own.size()};
        if (const std::string_view types = in.frame(); types != spelling(problem_.input)) {
            throw JudgeError("{}: generator '{}' makes ({}), but the problem takes ({})", program_.name(),
                             generator.name, types, spelling(problem_.input));
        }
        if (std::ranges::find(own, generator.name, &Generator::name) != own.end()) {
            throw JudgeError("{}: two generators are named '{}'", program_.name(), generator.name);
        }
        generator.large_draws = in.number<int>();
        generator.covers = in.frame();
        own.push_back(std::move(generator));
    }
    return own;
}

const std::vector<Generator>& Inputs::generators() const {
    return generators_.get([&] {
        std::vector<Generator> all = list_own();
        const auto add = [&](const char* name, GeneratorKind kind, int large_draws, Style style) {
            if (std::ranges::find(all, name, &Generator::name) == all.end())
                all.push_back({name, kind, large_draws, "", {}, style});
        };
        // Own worst cases that --where rules out would leave nothing at the maximum size.
        const bool own_worst =
            rule_count(stated_) == rule_count(problem_.constraints) &&
            std::ranges::find(all, GeneratorKind::WorstCase, &Generator::kind) != all.end();
        add("small", GeneratorKind::Enumeration, 0, Style::Any);
        add("default", GeneratorKind::Random, skeleton_.design() ? (own_worst ? 0 : 2) : (own_worst ? 2 : 12),
            Style::Any);
        if (own_worst) return all;
        add("max_random", GeneratorKind::WorstCase, 1, Style::Spread);
        add("max_equal", GeneratorKind::WorstCase, 1, Style::Equal);
        if (!std::ranges::any_of(problem_.input.parts, &Type::is_sequence)) return all;
        add("max_ascending", GeneratorKind::WorstCase, 1, Style::Ascending);
        add("max_descending", GeneratorKind::WorstCase, 1, Style::Descending);
        add("max_alternating", GeneratorKind::WorstCase, 1, Style::Alternating);
        if (std::ranges::any_of(problem_.input.parts, &Type::is_grid))
            add("max_snake", GeneratorKind::WorstCase, 1, Style::Snake);
        return all;
    });
}

Frames Inputs::request(const Generator& generator, const wire::GeneratorRequest& what) const {
    const std::string doing = fmt::format("in generator '{}' at size {}", generator.name, what.size);
    const bool filtered = rule_count(stated_) != rule_count(problem_.constraints);
    try {
        Frames inputs(wire::Bytes(program_.ask(one_request(what), doing)[0]));
        std::vector<bool> keep(inputs.size(), true);
        Value scratch;
        for (std::size_t i = 0; i < inputs.size(); ++i) {
            if (problem_.constraints.admits(inputs[i], scratch)) continue;
            keep[i] = false;
            if (stated_.admits(inputs[i], scratch)) continue;
            throw JudgeError("{} made an invalid input {}: {}", program_.name(), doing,
                             stated_.check(unpack(problem_.input, inputs[i]))->message);
        }
        return validated(filtered ? keep_where(inputs, keep) : std::move(inputs), &generator);
    } catch (const wire::Malformed&) {
        throw JudgeError(
            "{} made an impossible input {}: a tree node without a parent, or a constructor out of place",
            program_.name(), doing);
    }
}

// The problem's own generators know its validator, so a refusal is their fault. Ours cannot, so it is a
// filter.
Frames Inputs::validated(Frames inputs, const Generator* blamed) const {
    if (!validator_) return inputs;
    const std::vector<bool> valid = validator_.decide(inputs);
    const auto refused = static_cast<std::size_t>(std::ranges::find(valid, false) - valid.begin());
    if (blamed != nullptr && refused < inputs.size()) {
        throw JudgeError(
            "{}: generator '{}' made an input that {} refuses: {}", program_.name(), blamed->name,
            validator_.name(),
            format_literal(problem_.input, unpack(problem_.input, inputs[refused])).substr(0, 400));
    }
    return keep_where(inputs, valid);
}

Frames Inputs::draw(const Generator& generator, std::uint64_t seed, std::uint64_t first, std::size_t count,
                    int size) const {
    seed = Random(seed ^ hash_of(generator.name), static_cast<std::uint64_t>(size)).bits();
    if (generator.own) {
        return request(generator, {wire::GeneratorRequest::Action::Draw, *generator.own, seed, first,
                                   static_cast<std::uint32_t>(count), size});
    }
    Frames inputs;
    Value input;
    wire::Bytes packed;
    std::size_t failures = 0;
    // Constraints that chance cannot meet must not cost thirty tries for each of thousands of inputs.
    for (std::uint64_t turn = first; turn < first + count && failures < 8 + 8 * inputs.size(); ++turn) {
        Random random(seed, turn);
        if (!draw_input(skeleton_, random, generator.style, size, input)) {
            ++failures;
            continue;
        }
        packed.clear();
        pack(problem_.input, input, packed);
        inputs.add(packed);
    }
    return validated(std::move(inputs), nullptr);
}

std::vector<Enumeration> Inputs::enumerate(const Generator& generator, int size) const {
    if (generator.own) {
        return {{generator.covers, request(generator, {.action = wire::GeneratorRequest::Action::Enumerate,
                                                       .generator = *generator.own,
                                                       .size = size})}};
    }
    std::vector<Enumeration> all = enumerate_small_inputs(skeleton_, constraints_, problem_.input, size);
    for (Enumeration& enumeration : all)
        enumeration.inputs = validated(std::move(enumeration.inputs), nullptr);
    return all;
}

}  // namespace gridjudge
