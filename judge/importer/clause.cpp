#include "importer/clause.h"

#include <algorithm>

#include "base/text.h"
#include "importer/pattern.h"

namespace gridjudge::importing {
namespace {

class TermReader {
public:
    TermReader(std::string_view marked, const Vocabulary& vocabulary)
        : vocabulary_(vocabulary), methods_(vocabulary.methods()) {
        bool code = false;
        for (const char letter : marked) {
            if (letter == '`') {
                code = !code;
            } else {
                text_ += letter;
                in_code_.push_back(code);
            }
        }
        lower_ = ascii_lower(text_);
        marks_names_ = std::ranges::any_of(vocabulary.parameters(), [&](const Type& parameter) {
            return contains(marked, "`" + parameter.name);
        });
    }

    std::vector<Term> read() {
        while (at_ < text_.size()) {
            if (!read_quoted() && !read_interval() && !read_method() && !read_phrase() && !read_amount())
                read_other();
        }
        return std::move(terms_);
    }

private:
    std::string_view rest() const { return std::string_view(text_).substr(at_); }

    bool emit(Idea idea, std::size_t size, std::string text = {}, std::string upper = {}) {
        if (idea != Idea::Filler) terms_.push_back({idea, std::move(text), std::move(upper)});
        after_verb_ = after_verb_ || idea == Idea::Is || idea == Idea::Consists;
        at_ += size;
        // The plural of a value: '1's, 1's, 1s.
        static const Pattern plural(R"(^('?s)\b)");
        std::string ending;
        if ((idea == Idea::Quoted || idea == Idea::Amount) && plural.found_in(rest(), &ending))
            at_ += ending.size();
        return true;
    }

    bool read_quoted() {
        static const Pattern quoted(R"re(^('.[^']*'|".[^"]*"))re");
        std::string whole;
        if (!quoted.found_in(rest(), &whole)) return false;
        const std::string body = whole.substr(1, whole.size() - 2);
        return emit(Idea::Quoted, whole.size(), body == "\\\\" ? "\\" : body);
    }

    bool read_interval() {
        static const Pattern closed(
            R"(^(\[ *([^,]+?) *(?:, *(?:\d+ *, *)*(?:\.\.+|…) *,|,|\.\.+) *((?:[^,\[\]()]|\([^()]*\)|)"
            R"(\[\w\])+?) *[\])]))");
        static const Pattern digits(R"(^((\d) ?[-~] ?(\d))\b( ?[*^])?)");
        std::string whole, low, high, product;
        if (closed.found_in(rest(), &whole, &low, &high)) {
            if (contains(low, "_") && contains(high, "_")) return false;
            return emit(Idea::Interval, whole.size(), low, high + (whole.ends_with(')') ? " - 1" : ""));
        }
        return digits.found_in(rest(), &whole, &low, &high, &product) && product.empty() && low < high &&
               emit(Idea::Interval, whole.size(), low, high);
    }

    bool read_method() {
        static const Pattern call(R"(^((\w+)(?:\([^)]*\))?))");
        std::string whole, name;
        return call.found_in(rest(), &whole, &name) && std::ranges::count(methods_, name) > 0 &&
               emit(Idea::Method, whole.size(), name);
    }

    // `digits`, `words` and `a` may be either a word or a parameter.
    bool is_name(const std::string& word) const {
        const std::string_view after = rest().substr(word.size());
        if (after.starts_with('[') || after.starts_with(".length") || after.starts_with(".val")) return true;
        if (!vocabulary_.knows(word)) return false;
        if (in_code_[at_]) return true;
        const bool expects_name = !after_verb_ || std::string_view(lower_).substr(0, at_).ends_with(" in ");
        return !marks_names_ && expects_name && vocabulary_.type_of(word).kind != Kind::Void;
    }

    bool read_phrase() {
        const std::string word = root_of(rest());
        if (!word.empty() && is_name(word)) return false;
        if (in_code_[at_] && word.size() == 1 && !rest().starts_with("a-z")) return false;
        const std::optional<Entry> entry = look_up(std::string_view(lower_).substr(at_));
        if (!entry) return false;
        return emit(rest().starts_with("A-Z") ? Idea::Upper : entry->idea, entry->size,
                    std::string(entry->value));
    }

    // The end of the operand at `from`, or `from` if there is none.
    std::size_t operand_end(std::size_t from) const {
        static const Pattern operand(
            R"(^(-?(?:\d+(?:\.\d+|e\d+)?|(?:min|max|sum|abs)\((?:[^()]|\([^()]*\))*\)|)"
            R"((\([\w .^]*[-+*/][\w .+*/^-]*\)))"
            R"(|([a-z_]\w*)((?:\[[^\[\]]*\])*(?:\.length|\.val(?:ue)?)?))))");
        // "(0-9)" and "(lower-case)" are no arithmetic.
        static const Pattern remark(R"([a-z] [a-z]|\((\d ?- ?\d|[a-z]+-[a-z]+)\))");
        std::string whole, bracketed, name, suffix;
        if (!operand.found_in(std::string_view(text_).substr(from), &whole, &bracketed, &name, &suffix) ||
            remark.found_in(bracketed)) {
            return from;
        }
        const bool plausible = name.size() <= 1 || !suffix.empty() || vocabulary_.knows(name) ||
                               (in_code_[from] && !look_up(ascii_lower(name)));
        return plausible ? from + whole.size() : from;
    }

    bool read_amount() {
        std::size_t end = operand_end(at_);
        if (end == at_) return false;
        static const Pattern arithmetic("^( *[-+*/^] *)");
        for (std::string sign; arithmetic.found_in(std::string_view(text_).substr(end), &sign);) {
            const std::size_t next = end + sign.size();
            if (operand_end(next) == next) break;
            end = operand_end(next);
        }
        return emit(Idea::Amount, end - at_, text_.substr(at_, end - at_));
    }

    void read_other() {
        const std::string_view first = rest().substr(0, 1);
        const bool alone_in_code = in_code_[at_] && (at_ == 0 || !in_code_[at_ - 1]) &&
                                   (at_ + 1 == text_.size() || !in_code_[at_ + 1]) && (first[0] & 0x80) == 0;
        const bool after_quoted = !terms_.empty() && terms_.back().idea == Idea::Quoted;
        if (alone_in_code) {
            emit(Idea::Quoted, 1, std::string(first));
        } else if (rest().starts_with("==")) {
            emit(Idea::Is, 2);
        } else if (first == "~" || (first == "-" && after_quoted)) {
            emit(Idea::To, 1);
        } else if (contains(" \t,.:;()[]{}-", first)) {
            ++at_;
        } else {
            emit(Idea::Unknown,
                 std::max({root_of(rest()).size(), first_character(rest()).size, std::size_t{1}}));
        }
    }

    const Vocabulary& vocabulary_;
    std::vector<std::string> methods_;
    std::string text_;
    std::string lower_;
    std::vector<bool> in_code_;
    bool marks_names_ = false;
    bool after_verb_ = false;
    std::size_t at_ = 0;
    std::vector<Term> terms_;
};

bool starts_predicate(Idea idea) {
    return idea == Idea::Is || idea == Idea::Consists || idea == Idea::Interval ||
           (idea >= Idea::Range && idea <= Idea::Exactly);
}

}  // namespace

bool Clause::has(Idea idea) const {
    return std::ranges::count(terms, idea, &Term::idea) > 0;
}

bool Clause::has_any(std::initializer_list<Idea> ideas) const {
    return std::ranges::any_of(ideas, [&](Idea idea) { return has(idea); });
}

bool Clause::within(std::initializer_list<Idea> ideas, std::initializer_list<Idea> more) const {
    static constexpr Idea neutral[] = {Idea::Is, Idea::Consists, Idea::Each, Idea::Elements, Idea::Scalars};
    return std::ranges::all_of(terms, [&](const Term& term) {
        return std::ranges::count(neutral, term.idea) + std::ranges::count(ideas, term.idea) +
                   std::ranges::count(more, term.idea) >
               0;
    });
}

std::vector<std::string> Clause::texts_of(Idea idea) const {
    std::vector<std::string> texts;
    for (const Term& term : terms) {
        if (term.idea == idea) texts.push_back(term.text);
    }
    return texts;
}

// A subject is a name in front of the verb, or else the first sequence that is named after it.
Clause read_clause(std::string_view text, const Vocabulary& vocabulary) {
    static const Pattern linked(R"(\b(trees?|linked[- ]lists?|BST)\b|树|链表)");
    Clause clause{.of_nodes = linked.found_in(text) &&
                              std::ranges::any_of(vocabulary.parameters(), &Type::is_linked)};
    bool in_predicate = false;
    bool led = false;
    for (Term& term : TermReader(text, vocabulary).read()) {
        in_predicate = in_predicate || starts_predicate(term.idea);
        if (term.idea == Idea::Amount && !names_in(term.text).empty()) {
            const std::vector<std::string> places = vocabulary.resolve(term.text);
            if (std::ranges::count(clause.subjects, places[0], &Subject::place) > 0) continue;
            const Type type = vocabulary.type_of(places[0]);
            const bool lone_name = root_of(places[0]) == places[0];
            const bool has_place = type.is_sequence() || (type.is_scalar() && contains(places[0], "["));
            if (in_predicate ? has_place && !led : type.kind != Kind::Void || lone_name) {
                for (const std::string& place : places)
                    clause.subjects.push_back({place, vocabulary.type_of(place)});
                led = !in_predicate;
                continue;
            }
        }
        clause.terms.push_back(std::move(term));
    }
    return clause;
}

std::vector<Subject> subjects_or_implied(const Clause& clause, const Vocabulary& vocabulary) {
    if (!clause.subjects.empty()) return clause.subjects;
    std::vector<Subject> implied;
    for (const Type& parameter : vocabulary.parameters()) {
        bool fits =
            clause.has(Idea::Nodes) || clause.of_nodes ? parameter.is_linked() : parameter.is_sequence();
        if (clause.has(Idea::Strings)) fits = parameter.holds(Kind::String);
        if (clause.has_any({Idea::Edges, Idea::Pairs, Idea::SelfLoops, Idea::Rows, Idea::Columns})) {
            fits = parameter.is_grid();
        }
        if (fits && clause.has_any({Idea::Edges, Idea::SelfLoops}) && parameter.name == "edges")
            return {{parameter.name, parameter}};
        if (fits) implied.push_back({parameter.name, parameter});
    }
    const bool all_strings =
        clause.has(Idea::Strings) && clause.has_any({Idea::Each, Idea::Consists, Idea::Letters});
    if (implied.size() > 1 && !all_strings && !std::ranges::all_of(implied, &Type::is_linked, &Subject::type))
        implied.clear();
    return implied;
}

}  // namespace gridjudge::importing
