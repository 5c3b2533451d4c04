#include "importer/phrasing.h"

#include <algorithm>

#include "base/text.h"

namespace gridjudge::importing {
namespace {

using Fillings = std::vector<std::string>;

std::string with_slots(const std::string& words) {
    static const Pattern slot("<([ABSEXYNMC])>");
    const std::string bound = R"((?P<K>(?:at least|at most|exactly|only|no more than|up to) (?:an?|\w+)))";
    return replace_all(replace_all(slot.replace(words, R"((?P<\1>.+?))"), "<K>", bound), "<Q>",
                       R"(['"](?P<Q>[^'"]+)['"])");
}

Fillings sequences_in(const std::string& phrase, const Vocabulary& vocabulary) {
    Fillings places;
    for (const auto& [place, type] : things_named(phrase.empty() ? "the array" : phrase, vocabulary)) {
        if (type.is_sequence()) {
            places.push_back(place);
        } else if (place == root_of(place) + "[i]" || place == root_of(place) + "[*]") {
            places.push_back(root_of(place));
        } else {
            return {};
        }
    }
    return places;
}

Fillings values_in(const std::string& phrase, const Vocabulary& vocabulary) {
    static const Pattern each(
        R"(^(each|every|all|any)\b|\b(value|element|integer|number|character|letter)s)");
    Fillings places;
    for (const auto& [place, type] : things_named(phrase, vocabulary)) {
        const bool whole = type.is_scalar() || (type.kind == Kind::String && !each.found_in(phrase));
        if (!whole && !each.found_in(phrase)) return {};
        places.push_back(whole ? place : place + "[*]");
    }
    return places;
}

// Nothing if the phrase does not suit the slot.
Fillings fill_slot(char slot, const std::string& phrase, const Vocabulary& vocabulary) {
    Fillings fillings;
    if (slot == 'A' || slot == 'B') return sequences_in(phrase, vocabulary);
    if (slot == 'S') return strings_named(phrase, vocabulary);
    if (slot == 'P') return sequences_in("the pairs", vocabulary);
    if (slot == 'T') return sequences_in("the nodes", vocabulary);
    if (slot == 'E') return values_in(phrase, vocabulary);
    if (slot == 'X' || slot == 'Y') {
        for (const Subject& subject : things_named(phrase, vocabulary)) fillings.push_back(subject.place);
        return fillings;
    }
    std::string text;
    if (slot == 'N' || slot == 'M') text = amount_of(phrase, vocabulary);
    if (slot == 'C') text = class_of(phrase, vocabulary);
    if (slot == 'Q') text = literal_pattern(phrase);
    if (slot == 'K' || slot == 'R') {
        const std::string count = amount_of(phrase.substr(phrase.rfind(' ') + 1), vocabulary);
        const std::string lower = ascii_lower(phrase);
        const bool least = contains(lower, "least");
        const bool exact = contains(lower, "exactly") || contains(lower, "only");
        if (count.empty()) return {};
        text = slot == 'K' ? fmt::format("{} {}",
                                         least   ? ">="
                                         : exact ? "=="
                                                 : "<=",
                                         count)
                           : fmt::format("{{{}{}{}}}", least || exact ? "" : "0,", count, least ? "," : "");
    }
    return text.empty() ? Fillings{} : Fillings{text};
}

MaybeReading fill_in(const std::string& formulas, std::map<std::string, std::string>& phrases,
                     const Vocabulary& vocabulary) {
    std::vector<std::string> copies{formulas};
    for (const char slot : std::string_view("ASEXPTBYNMKRQC")) {
        const std::string mark{'$', slot};
        if (!contains(formulas, mark)) continue;
        const Fillings fillings = fill_slot(slot, phrases[slot == 'R' ? "K" : mark.substr(1)], vocabulary);
        if (fillings.empty() ||
            (fillings.size() > 1 && (copies.size() > 1 || !contains("ASEXT", mark.substr(1)))))
            return std::nullopt;
        std::vector<std::string> filled;
        for (const std::string& copy : copies) {
            for (const std::string& filling : fillings) filled.push_back(replace_all(copy, mark, filling));
        }
        copies = std::move(filled);
    }
    Reading reading;
    for (const std::string& copy : copies) {
        const std::string lines = replace_all(copy, "; ", "\n");
        for (const std::string_view formula : split_lines(lines)) reading.formulas.emplace_back(formula);
    }
    return reading;
}

// In lower case and the singular: "tweet" and "id" for both "tweetId" and "tweets' IDs".
std::vector<std::string> stems_of(std::string_view text) {
    static const Pattern humps("(?-i)([a-z])([A-Z])");
    static const Pattern word("[a-z]{2,}");
    static const Pattern plural("(.[sx])es$|(.[^s])s$");
    std::vector<std::string> stems;
    for (const Pattern::Groups& found : word.find_all(ascii_lower(humps.replace(text, R"(\1 \2)"))))
        stems.push_back(plural.replace(found[0], R"(\1\2)"));
    return stems;
}

}  // namespace

Phrasebook::Phrasebook(std::initializer_list<Phrasing> phrasings) {
    for (const Phrasing& phrasing : phrasings)
        entries_.emplace_back(Pattern(with_slots(phrasing.words)), phrasing.readings);
}

Readings Phrasebook::read(const std::string& claim, const Vocabulary& vocabulary) const {
    Readings readings;
    for (const auto& [pattern, rivals] : entries_) {
        std::optional<std::map<std::string, std::string>> phrases = pattern.match_named(claim);
        for (std::size_t i = 0; phrases && i < rivals.size(); ++i) {
            if (MaybeReading reading = fill_in(rivals[i], *phrases, vocabulary))
                readings.push_back(std::move(*reading));
        }
    }
    return readings;
}

std::string amount_of(const std::string& phrase, const Vocabulary& vocabulary) {
    const std::string lower = ascii_lower(phrase);
    const std::optional<Entry> entry = look_up(lower);
    if (entry && entry->idea == Idea::Amount && entry->size == lower.size()) return std::string(entry->value);
    if (lower == "a" || lower == "an") return "1";
    static const Pattern words(R"([\w\])] +\w)");
    static const Pattern word("[a-z]{2,}");
    if (words.found_in(phrase)) return "";
    const std::string amount = vocabulary.resolve(phrase)[0];
    // In an equality, an unknown word would be defined as a name.
    return word.match(amount) && !vocabulary.knows(amount) ? "" : amount;
}

std::vector<Subject> things_named(std::string_view phrase, const Vocabulary& vocabulary) {
    const Clause clause = read_clause(phrase, vocabulary);
    if (clause.has_any({Idea::Is, Idea::Consists}) ||
        !clause.within({Idea::Strings, Idea::Pairs, Idea::Rows, Idea::Nodes, Idea::Edges, Idea::Letters})) {
        return {};
    }
    std::vector<Subject> subjects = subjects_or_implied(clause, vocabulary);
    const auto unknown = [&](const Subject& subject) { return !vocabulary.knows(root_of(subject.place)); };
    return std::ranges::any_of(subjects, unknown) ? std::vector<Subject>{} : subjects;
}

std::vector<std::string> strings_named(std::string_view phrase, const Vocabulary& vocabulary) {
    std::vector<std::string> places;
    for (const Type& parameter : phrase.empty() ? vocabulary.parameters() : std::vector<Type>{}) {
        if (parameter.kind == Kind::String) places.push_back(parameter.name);
    }
    if (!places.empty()) return places;
    for (const auto& [place, type] : things_named(phrase.empty() ? "the string" : phrase, vocabulary)) {
        const bool list = type.kind == Kind::Vector && type.element().kind == Kind::String;
        if (type.kind != Kind::String && !list) return {};
        places.push_back(list ? place + "[*]" : replace_all(place, "[i]", "[*]"));
    }
    return places;
}

std::optional<Subject> thing_described(std::string_view phrase, const Vocabulary& vocabulary) {
    const std::vector<std::string> nouns = stems_of(phrase);
    std::optional<Subject> best;
    std::size_t best_score = 0;
    const auto consider = [&](const std::string& name, const std::string& place, bool member) {
        const std::vector<std::string> stems = stems_of(name);
        const auto is_noun = [&](const std::string& stem) { return std::ranges::count(nouns, stem) > 0; };
        if (stems.empty() || !std::ranges::all_of(stems, is_noun)) return;
        // "Arrival times" are the member `arrival_i` and not the parameter `times`.
        const std::size_t score = stems.size() + (member ? 100 : 0);
        if (score == best_score) best.reset();
        if (score > best_score) best = {place, vocabulary.type_of(place)};
        best_score = std::max(best_score, score);
    };
    for (const Type& parameter : vocabulary.parameters()) consider(parameter.name, parameter.name, false);
    std::set<std::string> seen;
    for (const NamedTuple& tuple : vocabulary.tuples()) {
        for (std::size_t i = 0; i < tuple.members.size(); ++i) {
            const std::string place = fmt::format("{}[{}]", tuple.place, i);
            if (seen.insert(place).second) consider(tuple.members[i], place, true);
        }
    }
    return best;
}

std::string literal_pattern(std::string_view text) {
    std::string pattern;
    for (const char letter : text)
        pattern += is_word_byte(letter) ? std::string(1, letter) : "[" + class_member(letter) + "]";
    return pattern;
}

std::string class_of(const std::string& phrase, const Vocabulary& vocabulary) {
    static const Pattern quotes(R"((single|double)[- ]quote)");
    Clause clause = read_clause(replace_all(phrase, "'\\\"'", "'\"'"), vocabulary);
    if (quotes.found_in(phrase)) {
        return std::string(contains(phrase, "single") ? "'" : "") +
               (contains(phrase, "double") ? "\\\"" : "");
    }
    const std::set<unsigned char> members = characters_named(clause, vocabulary);
    std::string text;
    for (auto at = members.begin(); at != members.end();) {
        const char first = static_cast<char>(*at);
        char last = first;
        for (++at; at != members.end() && *at == last + 1 && is_word_byte(last); ++at) ++last;
        text +=
            class_member(first) + (last - first > 1 ? "-" : "") + (last > first ? class_member(last) : "");
    }
    return text;
}

std::string class_member(char letter) {
    return contains("\\[]^-\"", {&letter, 1}) ? std::string{'\\', letter} : std::string(1, letter);
}

}  // namespace gridjudge::importing
