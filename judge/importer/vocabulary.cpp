#include "importer/vocabulary.h"

#include <algorithm>

#include "base/text.h"
#include "importer/pattern.h"

namespace gridjudge::importing {
namespace {

// A pasted page writes x_i as xi.
std::string alias_key(std::string_view name) {
    return ascii_lower(replace_all(name, "_", ""));
}

// "start" for "start_i" and for "starti".
std::string without_subscript(std::string_view name) {
    static const Pattern subscript("(.)_?[ijk]$");
    return alias_key(subscript.replace(name, R"(\1)"));
}

void add_meaning(std::vector<std::string>& meanings, const std::string& place) {
    const auto same_root = [&](const std::string& known) { return root_of(known) == root_of(place); };
    if (std::ranges::none_of(meanings, same_root)) meanings.push_back(place);
}

}  // namespace

std::string root_of(std::string_view place) {
    return {place.begin(), std::ranges::find_if_not(place, is_word_byte)};
}

std::string each_scalar_of(std::string place, const Type& type) {
    for (const Type* level = &type; level->is_sequence(); level = &level->element()) place += "[*]";
    return place;
}

Vocabulary::Vocabulary(const Statement& statement, Draft& draft) : draft_(draft) {
    for (const Type& scope : draft.problem.harness.scopes()) {
        for (const Type& parameter : scope.parts) {
            if (std::ranges::count(parameters_, parameter.name, &Type::name) > 0) continue;
            parameters_.push_back(parameter);
            if (parameter.has_nodes()) {
                aliases_["node.val"].push_back(each_scalar_of(parameter.name, parameter));
            }
        }
    }
    std::vector<std::string> sentences = statement.prose;
    for (const Bullet& bullet : statement.bullets) {
        sentences.push_back(bullet.text);
        learn_equalities(replace_all(normalise_notation(bullet.text), "`", ""));
    }
    for (std::string& sentence : sentences) learn_tuples(sentence = replace_all(sentence, "`", ""));
    for (const std::string& sentence : sentences) learn_members(sentence);
    for (const std::string& sentence : sentences) learn_unattached_tuples(sentence);
}

std::vector<std::string> Vocabulary::methods() const {
    std::vector<std::string> names;
    if (!draft_.problem.harness.is_design()) return names;
    for (const Signature& method : draft_.problem.harness.methods()) names.push_back(method.name);
    return names;
}

bool Vocabulary::is_linked_graph(const std::string& parameter) const {
    const Wiring& wiring = draft_.problem.harness.wiring();
    return wiring.node == wire::NodeKind::Graph &&
           std::ranges::any_of(wiring.slots, [&](const Wiring::Slot& slot) {
               return slot.type.name == parameter && slot.type.kind == Kind::Node;
           });
}

void Vocabulary::learn_equalities(const std::string& bullet) {
    static const Pattern short_rows(R"((\w+)\[\w\]\.length == (\w+\[\w\]\.length == )?[1-5]\b)");
    static const Pattern lone_name(R"([a-z_]\w*)");
    for (const Pattern::Groups& found : short_rows.find_all(bullet)) tuple_rows_.insert(found[1]);
    const Chain chain = split_chain(bullet);
    for (std::size_t i = 0; i < chain.signs.size(); ++i) {
        for (const auto& [name, value] : {std::pair{i, i + 1}, std::pair{i + 1, i}}) {
            if (chain.signs[i] == "==" && lone_name.match(chain.links[name][0]) &&
                !names_in(chain.links[value][0]).empty() && contains(chain.links[value][0], ".length")) {
                defined_.insert(chain.links[name][0]);
            }
        }
    }
}

// `x_i == points[i][0]`
void Vocabulary::learn_members(const std::string& sentence) {
    static const Pattern member_named(R"((\w+_[ij]) == (\w+)\[[ij]\](\[\d\]))");
    for (const Pattern::Groups& found : member_named.find_all(sentence))
        add_meaning(aliases_[alias_key(found[1])], found[2] + "[*]" + found[3]);
    static const Pattern named_last(R"((\w+)\[[ij]\](\[\d\]) == (\w+_[ij])\b)");
    for (const Pattern::Groups& found : named_last.find_all(sentence))
        add_meaning(aliases_[alias_key(found[3])], found[1] + "[*]" + found[2]);
}

void Vocabulary::learn_tuples(const std::string& sentence) {
    static const Pattern definition(R"((\w+)((?:\[\w+\])*) *(?:==?|is(?: of the form| a pair)?|为|是|)"
                                    R"(表示为) *[\[(]([\w ]+(?:,[\w ]+)+)[\])])");
    for (const Pattern::Groups& found : definition.find_all(sentence)) {
        // `rows[i]` stands for both `rows1[i]` and `rows2[i]`.
        for (const Type& parameter : parameters_) {
            const bool numbered = parameter.name.size() == found[1].size() + 1 &&
                                  parameter.name.starts_with(found[1]) &&
                                  is_integer_text(parameter.name.substr(found[1].size()));
            if (numbered && parameter.is_grid() && !knows(found[1]) && std::ranges::count(found[2], '[') == 1)
                learn_tuple(parameter.name + "[*]", found[3]);
        }
        std::string place = resolve(found[1] + (found[2].empty() ? "" : "[*]"))[0];
        for (auto level = std::ranges::count(found[2], '['); level > 1; --level) place += "[*]";
        // "Each element of edges is a pair [u_i, v_i]".
        if (found[2].empty() && type_of(place).is_grid() && contains(found[3], "_i")) place += "[*]";
        if (type_of(place).kind == Kind::Vector) learn_tuple(place, found[3]);
    }
}

// "Each pair [a_i, b_i] ..." belongs to the one parameter whose rows have that length in the examples.
void Vocabulary::learn_unattached_tuples(const std::string& sentence) {
    static const Pattern subscripted(R"([\[(](\w+_[ij](?:, *\w+_[ij])+)[\])])");
    if (draft_.problem.harness.is_design() || draft_.examples.empty()) return;
    for (const Pattern::Groups& found : subscripted.find_all(sentence)) {
        const std::vector<std::string> members = split_chain(found[1]).links[0];
        std::vector<std::string> fitting;
        for (std::size_t i = 0; i < parameters_.size(); ++i) {
            const auto fits = [&](const WrittenCase& example) {
                return std::ranges::all_of(example.input.items[i].items,
                                           [&](const Value& row) { return row.size() == members.size(); });
            };
            const bool rows =
                parameters_[i].kind == Kind::Vector && parameters_[i].element().kind == Kind::Vector;
            if (rows && std::ranges::all_of(draft_.examples, fits)) fitting.push_back(parameters_[i].name);
        }
        if (fitting.size() == 1 && !knows(members[0])) learn_tuple(fitting[0] + "[*]", found[1]);
    }
}

void Vocabulary::learn_tuple(const std::string& place, std::string_view list) {
    const std::vector<std::string> members = split_chain(list).links[0];
    // With a number in it, it is an example, or one of several forms of a query.
    if (std::ranges::any_of(members, is_integer_text)) return;
    tuples_.push_back({place, members});
    tuple_rows_.insert(root_of(place));
    for (std::size_t i = 0; i < members.size(); ++i) {
        const std::string member = fmt::format("{}[{}]", place, i);
        add_meaning(aliases_[alias_key(members[i])], member);
        add_meaning(aliases_["~" + without_subscript(members[i])], member);
    }
}

std::vector<std::string> Vocabulary::meanings(const std::string& name) const {
    if (std::ranges::count(parameters_, name, &Type::name) > 0 || defined_.contains(name)) return {name};
    if (const auto renamed = draft_.renamed.find(name); renamed != draft_.renamed.end())
        return {renamed->second};
    const std::string key = contains(name, ".") ? "node.val" : alias_key(name);
    if (const auto alias = aliases_.find(key); alias != aliases_.end()) return alias->second;
    for (const Type& parameter : parameters_) {
        if (alias_key(parameter.name) == key) return {parameter.name};
        if (key.ends_with("list") && alias_key(parameter.name) == key.substr(0, key.size() - 4) + "s")
            return {parameter.name};
        const bool element = parameter.is_sequence() && contains(name, "_") &&
                             alias_key(parameter.name) == without_subscript(name);
        if (element && !aliases_.contains("~" + without_subscript(name))) return {parameter.name + "[*]"};
    }
    for (const std::string& stem :
         {key, contains(name, "_") || name.size() == 2 ? without_subscript(name) : key}) {
        if (const auto alias = aliases_.find("~" + stem); alias != aliases_.end()) return alias->second;
    }
    return {};
}

std::string Vocabulary::guess(const NameUse& use) const {
    std::vector<std::string> alike;
    std::vector<std::string> close;
    const std::string typed = alias_key(use.name);
    for (const Type& parameter : parameters_) {
        if (parameter.is_sequence() != use.is_sequence) continue;
        alike.push_back(parameter.name);
        const std::string name = alias_key(parameter.name);
        const bool shortened = typed.size() > 1 && name.starts_with(typed);
        const bool misspelt = typed.size() > 3 && name.size() + 1 >= typed.size() && typed[0] == name[0] &&
                              name.size() <= typed.size() + 1 && !did_you_mean(typed, {name}).empty();
        const bool transposed = typed.size() > 3 && std::ranges::is_permutation(typed, name);
        if (transposed && typed[0] == name[0] && typed.back() == name.back()) {
            draft_.note(fmt::format("read `{}` as `{}`", use.name, parameter.name));
            return parameter.name;
        }
        if (shortened || misspelt) close.push_back(parameter.name);
    }
    for (const std::string& name : defined_) {
        if (!use.is_sequence && typed.size() > 2 && name == typed + "s") close.push_back(name);
    }
    // The statement may also speak of a sequence that is no parameter, such as the answer.
    static const Pattern stand_in("[a-z]|arr(ay)?|nums?|str(ing)?|mat(rix)?|grid|board");
    if (close.empty() && use.is_sequence && stand_in.match(typed)) close = alike;
    if (close.size() != 1) return use.name;
    draft_.note(fmt::format("read `{}` as `{}`", use.name, close[0]));
    return close[0];
}

std::vector<std::string> Vocabulary::resolve(std::string_view text) const {
    static const Pattern node_value(R"(\b(\w+)\.val\b)");
    static const Pattern indexed(R"(\b(\w+)\[i\])");
    std::string formula(text);
    for (const Pattern::Groups& found : node_value.find_all(text)) {
        if (type_of(found[1]).is_linked()) formula = replace_all(formula, found[0], found[1] + "[*]");
    }
    // `weight[i]` for the member `weight_i`.
    for (const Pattern::Groups& found : indexed.find_all(text)) {
        if (aliases_.contains(alias_key(found[1] + "_i")) && type_of(found[1]).kind == Kind::Void)
            formula = replace_all(formula, found[0], found[1] + "_i");
    }
    std::vector<std::string> variants;
    for (std::size_t count = 1; variants.size() < count;) {
        variants.push_back(replace_names(formula, [&](const NameUse& use) {
            const std::vector<std::string> places = meanings(use.name);
            if (use.is_index && use.name.size() == 1 && !use.is_sequence) return use.name;
            if (places.empty()) return use.is_index ? use.name : guess(use);
            count = std::max(count, places.size());
            return places[std::min(variants.size(), places.size() - 1)];
        }));
    }
    return variants;
}

Type Vocabulary::type_of(std::string_view place) const {
    static const Pattern shape(R"(\w+((?:\[[^\[\]]*\])*)(\.length)?)");
    static const Pattern inner_index(R"((\[\w+)\[\w+\])");
    const auto parameter = std::ranges::find(parameters_, root_of(place), &Type::name);
    std::string indices, length;
    if (parameter == parameters_.end() ||
        !shape.match(inner_index.replace(place, R"(\1)"), &indices, &length))
        return {};
    const Type* type = &*parameter;
    for (auto level = std::ranges::count(indices, '['); level > 0; --level) {
        if (!type->is_sequence()) return {};
        type = &type->element();
    }
    if (length.empty()) return *type;
    return type->is_sequence() ? Type::of(Kind::Int) : Type{};
}

}  // namespace gridjudge::importing
