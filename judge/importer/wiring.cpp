#include "importer/wiring.h"

#include <fmt/format.h>

#include <algorithm>

#include "importer/pattern.h"
#include "importer/wiring_answers.h"
#include "importer/wiring_apis.h"
#include "problem/wiring/wire_harness.h"

namespace gridjudge::importing {
namespace {

bool tells_of(const Statement& statement, const Pattern& words) {
    return std::ranges::any_of(statement.prose,
                               [&](const std::string& text) { return words.found_in(text); });
}

// A class is driven by a fixed series of calls if its examples list values and no calls.
Harness wire_class(const Harness& declared, const Evidence& evidence) {
    static const Pattern call_names(R"(\[\s*\\?["'“]\w+\\?["'”]\s*[,\]](?s:.*)\[\s*\[)");
    static const Pattern draining(R"(\bwhile *\(\w+(\.|->)\w+\(\)\) *cout)");
    static const Pattern same_object(R"(\bsame (object|instance)\b|同一个?(对象|实例))");
    const std::vector<Signature>& methods = declared.methods();
    const std::vector<ExampleText> examples = example_texts(evidence.statement);
    WiringKeys keys = declared.wiring().keys;
    const auto lists_calls = [](const ExampleText& text) { return call_names.found_in(text.input); };
    if (std::ranges::any_of(examples, lists_calls)) {
        keys.driver.clear();
    } else if (methods.size() == 3 && (!examples.empty() || draining.found_in(evidence.code))) {
        for (const auto& [first, second] :
             {std::tie(methods[2], methods[1]), std::tie(methods[1], methods[2])}) {
            const bool take_nothing = first.parameters.parts.empty() && second.parameters.parts.empty();
            if (take_nothing && first.result.kind == Kind::Bool && second.result.kind != Kind::Void)
                keys.driver = fmt::format("drain({}, {})", first.name, second.name);
        }
        if (keys.driver.empty() && methods[0].parameters.parts.empty())
            keys.driver = round_trip_driver(methods[1], methods[2]);
        if (keys.driver.starts_with("round_trip") && tells_of(evidence.statement, same_object))
            keys.driver = fmt::format("round_trip({}, {}, shared)", methods[1].name, methods[2].name);
    }
    return wire_harness(methods, keys);
}

// A solution may take as `int` what the examples write in 32 binary digits.
Signature with_bit_patterns(Signature method, const std::vector<ExampleText>& examples) {
    static const std::string bits = R"((^|[^\w"'])[01]{32}($|[^\w"']))";
    static const Pattern in_input(bits);
    static const Pattern in_first_line(R"(^\s*[^\n]*)" + bits);
    std::vector<Type>& parameters = method.parameters.parts;
    if (parameters != std::vector{Type::of(Kind::Int)} || examples.empty() ||
        !in_input.found_in(examples[0].input))
        return method;
    parameters[0].kind = Kind::Unsigned;
    if (method.result.kind == Kind::Int && in_first_line.found_in(examples[0].output.value_or("")))
        method.result.kind = Kind::Unsigned;
    return method;
}

// Explains, one mechanism after another, how the listed values differ from the parameters.
class MethodWirer {
public:
    MethodWirer(const Signature& method, const std::vector<ListedValue>& listed, const Evidence& evidence)
        : method_(method), evidence_(evidence), layout_(listed, method) {}

    // Nothing if a difference is left over.
    std::optional<ChosenWiring> wire(WiringKeys keys, bool is_listed) {
        keys_ = std::move(keys);
        provide_apis(method_, evidence_, is_listed, layout_, keys_, chosen_);
        if (!point_at_nodes() || !make_copies()) return std::nullopt;
        link_lists();
        repeat_calls();
        if (layout_.has_spare()) return std::nullopt;
        std::vector<Type> structures = layout_.structures();
        if (layout_.is_plain()) {
            structures = method_.parameters.parts;
            std::erase_if(structures, [](const Type& parameter) { return !parameter.is_linked(); });
        } else {
            layout_.write(keys_);
            structures.insert(structures.end(), layout_.unlisted().begin(), layout_.unlisted().end());
            follow_changed_parameter();
        }
        choose_answer(method_, structures, evidence_.statement, keys_);
        try {
            chosen_.harness = wire_harness({method_}, keys_);
        } catch (const WiringError&) {
            return std::nullopt;
        }
        return std::move(chosen_);
    }

private:
    using Form = ListedValue::Form;

    std::vector<std::string> structures_like(const Type& type) const {
        std::vector<std::string> names;
        for (const Type& structure : layout_.structures()) {
            if (structure == type) names.push_back(structure.name);
        }
        return names;
    }

    // The structure need not be an argument itself.
    bool point_at_nodes() {
        for (const Type& node : layout_.nodes()) {
            if (const std::vector<std::string> arrays = layout_.spare(Form::Array);
                arrays.size() == 1 && structures_like(node).empty())
                layout_.claim(arrays[0], node);
            const std::vector<std::string> owners = structures_like(node);
            if (owners.size() != 1) return false;
            keys_.arguments[node.name] = fmt::format("node({}, {})", owners[0], layout_.value_of(node.name));
            if (keys_.output == node.name) keys_.output = owners[0];
        }
        return true;
    }

    bool make_copies() {
        static const Pattern copied(R"(\b(copy|cloned?)\b|副本|克隆)");
        return std::ranges::all_of(layout_.unlisted(), [&](const Type& parameter) {
            const std::vector<std::string> originals = structures_like(parameter);
            if (originals.size() != 1 || !tells_of(evidence_.statement, copied)) return false;
            keys_.arguments[parameter.name] = fmt::format("copy({})", originals[0]);
            return true;
        });
    }

    // Two indices come last, after the shared node's value if that is listed too.
    void link_lists() {
        static const Pattern loops(R"(\b(cycle|loop)s?\b|环)");
        static const Pattern meet(R"(\b(intersect|join|merge|meet|share)|相交)");
        const std::vector<std::string> lists = structures_like(Type::of(Kind::List));
        const std::vector<std::string> numbers = layout_.spare(Form::Integer);
        const std::size_t count = numbers.size();
        if (lists.size() == 1 && count == 1 && tells_of(evidence_.statement, loops)) {
            keys_.links = {fmt::format("cycle({}, {})", lists[0], numbers[0])};
        } else if (lists.size() == 2 && (count == 2 || count == 3) && tells_of(evidence_.statement, meet)) {
            keys_.links = {fmt::format("join({}, {}, {}, {}{})", lists[0], numbers[count - 2], lists[1],
                                       numbers[count - 1], count == 3 ? ", " + numbers[0] : "")};
        } else {
            return;
        }
        for (const std::string& name : numbers) layout_.claim(name, Type::of(Kind::Int));
    }

    void repeat_calls() {
        static const Pattern how_often(R"((number of|how many) times\b.*\bcalled|调用.*次数|次数.*调用)");
        const std::vector<std::string> numbers = layout_.spare(Form::Integer);
        if (numbers.size() != 1 || !tells_of(evidence_.statement, how_often)) return;
        layout_.claim(numbers[0], Type::of(Kind::Int));
        keys_.driver = fmt::format("repeat({})", numbers[0]);
    }

    void follow_changed_parameter() {
        if (const std::string name = layout_.value_of(keys_.output); !keys_.output.empty() && !name.empty())
            keys_.output = name;
    }

    const Signature& method_;
    const Evidence& evidence_;
    CaseLayout layout_;
    WiringKeys keys_;
    ChosenWiring chosen_;
};

std::vector<ListedValue> parameters_as_listed(const Signature& method) {
    std::vector<ListedValue> values;
    for (const Type& parameter : method.parameters.parts) {
        if (parameter.kind != Kind::Object) values.push_back({parameter.name, listed_form(parameter)});
    }
    return values;
}

}  // namespace

ChosenWiring choose_wiring(const Harness& declared, const Evidence& evidence) {
    if (declared.is_class()) return {wire_class(declared, evidence)};
    const std::vector<ExampleText> examples = example_texts(evidence.statement);
    const Signature method = with_bit_patterns(declared.first(), examples);
    const std::vector<ListedValue> own = parameters_as_listed(method);
    std::vector<ListedValue> listed = listed_values(examples, evidence.record);
    const bool is_listed = !listed.empty();
    // As many values as parameters are those parameters, whatever their names and their order.
    const bool takes_object = method.parameters.holds(Kind::Object);
    if (!is_listed || (listed.size() == own.size() && CaseLayout(listed, method).nodes().empty()) ||
        (listed.size() == 1 && own.size() == 1 && !takes_object))
        listed = own;
    if (auto chosen = MethodWirer(method, listed, evidence).wire(declared.wiring().keys, is_listed))
        return std::move(*chosen);
    if (takes_object) {
        throw Error(
            "cannot tell what the object in `{}` answers from: the examples do not list the usual values",
            spelling(method));
    }
    return {declared};
}

}  // namespace gridjudge::importing
