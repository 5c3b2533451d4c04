#include "language/cpp/reader/outline.h"

#include <algorithm>
#include <unordered_set>

namespace gridjudge::scanner {
namespace {

constexpr std::size_t max_scope_depth = 64;
constexpr std::size_t any_scope = no_item;

using NameSet = std::unordered_set<std::string_view>;

bool is_test_block(const Declaration& declaration) {
    const auto is_lower = [](char letter) { return letter >= 'a' && letter <= 'z'; };
    return declaration.form == Form::Function && declaration.defines && declaration.type.empty() &&
           declaration.qualifiers.empty() && std::ranges::none_of(declaration.name, is_lower);
}

void add_alias(const Declaration& declaration, Aliases& aliases) {
    if (declaration.form != Form::OtherType || declaration.type.empty()) return;
    aliases.emplace(declaration.name, Alias{declaration.type, declaration.template_parameter});
}

// What a class's own names hide within it. A friend is declared there, but is no member.
NameSet names_inside(const Item& item) {
    NameSet names = {item.name};
    for (const Declaration& member : item.members) {
        if (std::find(member.head.begin(), member.head.end(), "friend") != member.head.end()) continue;
        if (member.form == Form::Implicit || (member.form == Form::OtherType && !member.defines)) continue;
        names.insert(member.name);
        if (member.form != Form::OtherType)
            names.insert(member.other_names.begin(), member.other_names.end());
    }
    return names;
}

// A function's parameters and outermost variables, each with the first token at which it hides other names.
std::unordered_map<std::string_view, std::size_t> locals_of(const Outline& outline,
                                                            const Declaration& function) {
    std::unordered_map<std::string_view, std::size_t> locals;
    if (function.form != Form::Function || function.body.empty()) return locals;
    for (const Parameter& parameter : function.parameters) locals.emplace(parameter.name, function.begin);
    const Tokens code = outline.program.code;
    auto at = static_cast<std::size_t>(function.body.data() - code.data());
    for (const std::size_t end = at + function.body.size(); at < end;) {
        const std::string_view type = text_at(code, code[at] == "std" ? at + 2 : at);
        const Declaration statement = read_declaration(outline.program, outline.brackets, at, end);
        if (type == "vector" || (statement.form == Form::Variable &&
                                 is_one_of(type, "auto bool char const function int long string"))) {
            locals.emplace(statement.name, at);
            for (const std::string_view name : statement.other_names) locals.emplace(name, at);
        }
        at = statement.end;
    }
    return locals;
}

void collect_mentions(const Outline& outline, const Declaration& declaration, const NameSet& members,
                      NameSet& found) {
    const Tokens code = outline.program.code;
    const auto locals = locals_of(outline, declaration);
    for (std::size_t at = declaration.begin; at < declaration.end; ++at) {
        if (!code[at].is_word()) continue;
        const std::string_view word = code[at].text;
        const std::string_view before = text_at(code, at - 1);
        if (before == "." && text_at(code, at - 2) != ".") continue;
        const auto local = locals.find(word);
        const bool is_hidden = members.contains(word) || (local != locals.end() && local->second <= at);
        if (!is_hidden || before == "::") found.insert(word);
    }
}

}  // namespace

Outline::Outline(const Preprocessed& source) : program(source), brackets(pair_brackets(source)) {
    read_items();
    settle_prototypes();
    note_mentions();
}

const std::vector<std::size_t>& Outline::declaring(std::string_view name) const {
    static const std::vector<std::size_t> none;
    const auto found = declaring_.find(name);
    return found == declaring_.end() ? none : found->second;
}

const std::vector<std::size_t>& Outline::mentioning(std::string_view name) const {
    const auto found = mentioning_.find(name);
    return found == mentioning_.end() ? declaring({}) : found->second;
}

std::string Outline::qualified(std::size_t scope, std::string_view name) const {
    std::string path(name);
    for (; scope != 0; scope = scopes[scope].parent) path.insert(0, "::").insert(0, scopes[scope].name);
    return path;
}

Tokens Outline::tokens_of(const Declaration& declaration) const {
    return Tokens(program.code).subspan(declaration.begin, declaration.end - declaration.begin);
}

void Outline::read_items() {
    struct Block {
        std::size_t scope;
        std::size_t end;
    };
    const Tokens code = program.code;
    std::vector<Block> blocks = {{0, code.size()}};
    for (std::size_t at = 0; at < code.size();) {
        while (at >= blocks.back().end) blocks.pop_back();
        const auto [scope, end] = blocks.back();
        const std::size_t limit = blocks.size() > 1 && code[end - 1] == "}" ? end - 1 : end;
        if (at == limit || code[at] == ";") {
            ++at;
        } else if (const std::size_t inner = open_namespace(at, scope); inner != no_item) {
            blocks.push_back({inner, brackets.after[at++]});
        } else {
            Item item{read_declaration(program, brackets, at, limit), scope, program.piece_of(at).file,
                      program.piece_of(at).region};
            at = item.end;
            add_item(std::move(item));
        }
    }
}

// If a namespace or a linkage block opens at `at`, moves to its brace and returns its scope. The names of an
// unnamed or inline one are in the scope around it.
std::size_t Outline::open_namespace(std::size_t& at, std::size_t scope) {
    const Tokens code = program.code;
    if (code[at] == "extern" && text_at(code, at + 2) == "{") {
        at += 2;
        return scope;
    }
    const bool is_inline = code[at] == "inline";
    std::size_t brace = at + (is_inline ? 1 : 0);
    if (text_at(code, brace) != "namespace") return no_item;
    for (++brace; word_at(code, brace) && scopes[scope].depth < max_scope_depth; ++brace) {
        if (!is_inline) {
            const auto [entry, is_new] = scope_numbers_.try_emplace({scope, code[brace].text}, scopes.size());
            if (is_new) scopes.push_back({code[brace].text, scope, scopes[scope].depth + 1});
            scope = entry->second;
        }
        if (text_at(code, ++brace) != "::") break;
    }
    if (text_at(code, brace) != "{") return no_item;
    at = brace;
    return scope;
}

void Outline::add_item(Item item) {
    const std::size_t number = items.size();
    if (is_test_block(item)) item.form = Form::Test;
    add_alias(item, aliases);
    find_owner(item);
    if (item.form == Form::Class && item.defines) {
        read_members(item);
        if (program.lacks_header) set_self_tests_apart(item);
        latest_classes_[{item.scope, item.name}] = latest_classes_[{any_scope, item.name}] = number;
    }
    if (item.owner != no_item) {
        items[item.owner].outliers.push_back(number);
    } else if (item.form <= Form::OtherType) {
        if (!item.name.empty()) declaring_[item.name].push_back(number);
        for (const std::string_view name : item.other_names) declaring_[name].push_back(number);
    }
    items.push_back(std::move(item));
}

void Outline::read_members(Item& item) {
    const Tokens code = program.code;
    auto at = static_cast<std::size_t>(item.body.data() - code.data());
    const std::size_t end = at + item.body.size();
    bool is_public = item.is_public;
    while (at < end) {
        if (is_one_of(code[at].text, "public protected private") && text_at(code, at + 1) == ":") {
            is_public = code[at] == "public";
            at += 2;
        } else if (code[at] == ";") {
            ++at;
        } else {
            Declaration& member = item.members.emplace_back(read_declaration(program, brackets, at, end));
            member.is_public = is_public;
            add_alias(member, aliases);
            at = member.end;
        }
    }
}

void Outline::set_self_tests_apart(Item& item) const {
    NameSet used;
    for (const Declaration& member : item.members) {
        if (member.form == Form::Function && !member.defines) return;  // its body, elsewhere, may use any
        if (is_self_test(member)) continue;
        for (const Token& token : tokens_of(member)) used.insert(token.text);
    }
    const auto stays = [&](const Declaration& member) { return !is_self_test(member); };
    for (const Declaration& member : item.members) {
        if (!stays(member) && used.contains(member.name)) return;
    }
    std::ranges::remove_copy_if(item.members, std::back_inserter(item.self_tests), stays);
    std::erase_if(item.members, is_self_test);
}

// Of classes with one name, a member belongs to the latest before it.
void Outline::find_owner(Item& item) {
    for (const std::string_view qualifier : item.qualifiers) {
        if (const auto inner = scope_numbers_.find({item.scope, qualifier}); inner != scope_numbers_.end()) {
            item.scope = inner->second;
            continue;
        }
        auto owner = latest_classes_.find({item.scope, qualifier});
        if (owner == latest_classes_.end()) owner = latest_classes_.find({any_scope, qualifier});
        if (owner == latest_classes_.end()) continue;
        item.owner = owner->second;
        return;
    }
}

// `Sieve primes(limit);` reads like a prototype, but no function of that name is ever defined.
void Outline::settle_prototypes() {
    NameSet defined;
    for (const Item& item : items) {
        if (item.form == Form::Function && item.defines) defined.insert(item.name);
    }
    for (Item& item : items) {
        if (item.form != Form::Function || item.defines) continue;
        if (item.type.empty() && item.owner == no_item) {
            item.form = Form::Unknown;
        } else if (!defined.contains(item.name) && !item.parameters.empty()) {
            item.form = Form::Variable;
            item.defines = item.runs_at_start = true;
        }
    }
}

void Outline::note_mentions() {
    std::vector<NameSet> hidden(items.size());
    auto doubtful = program.doubtful.begin();
    for (std::size_t number = 0; number < items.size(); ++number) {
        Item& item = items[number];
        NameSet found;
        if (item.members.empty()) {
            collect_mentions(*this, item, hidden[item.owner == no_item ? number : item.owner], found);
        } else {
            const auto body = static_cast<std::size_t>(item.body.data() - program.code.data());
            collect_mentions(*this, {.begin = item.begin, .end = body}, {}, found);
            collect_mentions(*this, {.begin = body + item.body.size(), .end = item.end}, {}, found);
            hidden[number] = names_inside(item);
            for (const Declaration& member : item.members)
                collect_mentions(*this, member, hidden[number], found);
            found.erase(item.name);
        }
        for (; doubtful != program.doubtful.end() && *doubtful < program.origins[item.end - 1].last;
             ++doubtful) {
            const std::string_view word = program.pieces[*doubtful].text;
            if (*doubtful > program.origins[item.begin].first) {
                found.insert(word);
            } else {
                loose_mentions.push_back(word);
            }
        }
        if (item.owner != no_item) found.erase(item.name);
        item.mentions.assign(found.begin(), found.end());
        for (const std::string_view name : item.mentions) mentioning_[name].push_back(number);
    }
    for (; doubtful != program.doubtful.end(); ++doubtful)
        loose_mentions.push_back(program.pieces[*doubtful].text);
}

}  // namespace gridjudge::scanner
