#include "importer/linked_rules.h"

#include "importer/pattern.h"
#include "importer/rules.h"

namespace gridjudge::importing {
namespace {

const std::vector<wire::NodeField>& record_fields() {
    return wire::form_of(wire::NodeKind::Employee).fields;
}

std::string with_columns(std::string text) {
    for (std::size_t i = 0; i < record_fields().size(); ++i) {
        if (record_fields()[i].is_list()) continue;
        const Pattern field(fmt::format(R"(\]\.{}\b)", record_fields()[i].name));
        text = field.replace(text, fmt::format("][{}]", i).c_str());
    }
    return text;
}

// Only a method that hands out an element or the length of a listed value.
std::string with_result(const std::string& text, const Provided& method, const std::string& returns) {
    static const Pattern part(R"((\w+)(\[\w+\]|\.length))");
    std::string value, step;
    if (method.class_name.empty() || !part.match(returns, &value, &step)) return text;
    const Pattern call(fmt::format(R"(\w+\.{}\(\w*\))", method.signature.name));
    return call.replace(text, (value + (step == ".length" ? step : "[i]")).c_str());
}

}  // namespace

Statement in_terms_of_case(Statement statement, const Harness& harness) {
    const Wiring& wiring = harness.wiring();
    for (Bullet& bullet : statement.bullets) {
        if (harness.holds(Kind::Employee)) bullet.text = with_columns(bullet.text);
        for (std::size_t i = 0; i < wiring.provided.size(); ++i)
            bullet.text = with_result(bullet.text, wiring.provided[i], wiring.keys.provided[i].returns);
    }
    return statement;
}

void add_linked_rules(Draft& draft) {
    const Harness& harness = draft.problem.harness;
    if (harness.is_design()) return;
    for (const auto& [parameter, value] : harness.wiring().keys.arguments) {
        if (value.find('(') == std::string::npos) draft.renamed[parameter] = value;
    }
    for (const Type& records : draft.problem.input.parts) {
        if (records != Type::vector_of(Type::of(Kind::Employee))) continue;
        add_rule(draft, fmt::format("occurs({}, {}[*][0])", record_fields()[0].name, records.name));
    }
}

}  // namespace gridjudge::importing
