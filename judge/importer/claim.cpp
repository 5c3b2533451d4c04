#include "importer/claim.h"

#include <algorithm>

#include "base/text.h"
#include "importer/bullet.h"
#include "importer/paraphrase.h"
#include "importer/pattern.h"
#include "importer/rules.h"

namespace gridjudge::importing {
namespace {

std::string without_assurance(std::string_view text) {
    static const Pattern opening(
        R"(^(?:(?:also|furthermore|additionally|moreover|and|note|notice|please note)(?: that)?[,:]? +)*)"
        R"((?:(?:it is|it's|you are) (?:also |further )?guaranteed|(?:you|we) (?:may|can)(?: also|)"
        R"( safely)? assume|)"
        R"(assume|(?:the |all )?(?:given )?(?:inputs?|test ?cases?|tests|test data|data|queries) )"
        R"((?:is|are|will be|has been|have been) (?:generated|guaranteed|given|chosen|designed) )"
        R"((?:in such a way|such|so|in a way)|(?:题目|数据|输入|测试用例)*保证)?,? *(?:that\b[,:]? *)?)"
        R"((?:(?:under|for|with) the given constraints,? )?)");
    return opening.replace(trim(text), "");
}

// Whether it allows something, explains something, or asks only for what no solution can depend on.
bool asks_nothing(const std::string& claim) {
    static const Pattern permission(
        R"(^there (may|can|might|could) (be|exist)|\b(may|might|could) (not )?(contain|have|be|appear|)"
        R"(overlap|repeat))"
        R"(|\bcan (contain|have|be (empty|negative|equal|the same|repeated|duplicate))|not necessarily|)"
        R"(not guaranteed|\bis (allowed|permitted)$|does not (have|need) to be|need not be)"
        R"(|可能(包含|存在|有|会))");
    static const Pattern limit(
        R"(\b(only|at most|at least|up to|no|but|either|between \d|range|one of)\b|, and |[<;]|只|最多)");
    static const Pattern remark(
        R"(\W*|.*\banswers? within .*|.*误差.*|all (the )?\w+ is integers|so does the output)"
        R"(|(at least (one|1) call|there is at least (one|1) (call|query))\b[^,;]*)"
        R"(|(all )?(the )?(edges|roads|connections) is (bi-?directional|undirected|two-way))"
        R"(|[^,;]* (is|was|were) (sorted|arranged|given|listed) in (some|an?|any|no) (custom|arbitrary|random|particular) )"
        R"(order( \w+ly)?)"
        R"(|the (final )?(answer|result) does not depend on [^,;]*)"
        R"(|you (may|can|must) not use .*|(you (may|can) )?return .*|(no|so no) error handling .*)");
    return remark.match(claim) || (permission.found_in(claim) && !limit.found_in(claim));
}

bool enforce_as_worded(const std::string& marked, const Setting& setting) {
    const std::string claim = plain_claim(marked);
    // What the constraints themselves ensure is no further rule.
    static const Pattern consequence(R"(\b(under|with) the given (constraints|rules)\b)");
    if (asks_nothing(claim) || (consequence.found_in(marked) && claim.ends_with("is unique"))) return true;
    for (const auto read : {read_linked_claim, read_traversal_claim, read_call_claim, read_graph_claim,
                            read_answer_claim, read_notation_claim, read_string_claim, read_odd_formula}) {
        if (add_first(read(claim, setting), setting.draft)) return true;
    }
    const Reading plain = read_bullet({marked}, setting.vocabulary);
    if (plain.complete && add_first({plain}, setting.draft)) return true;
    return std::ranges::any_of(
        std::array{read_relation_claim, read_frequency_claim, read_count_claim, read_measure_claim,
                   read_word_claim, read_number_claim, read_conditional_claim, read_goal_claim},
        [&](const auto read) { return add_first(read(claim, setting), setting.draft); });
}

bool enforce_whole(const std::string& marked, const Setting& setting) {
    if (enforce_as_worded(marked, setting)) return true;
    const std::string claim = plain_claim(marked);
    const std::string other = in_usual_words(claim);
    return other != claim && enforce_as_worded(other, setting);
}

// What the second clause of a sentence is about, where it starts with a verb or a pronoun.
std::string with_subject_of(const std::string& left, const std::string& right, const Vocabulary& vocabulary) {
    static const Pattern verb_first(R"(^(is|are|was|were|has|have|does|do|will|can|never|always|\w+s)\b)");
    static const Pattern pronoun(R"(^(?:it|they) )");
    static const Pattern noun_phrase(
        R"(^((?:the|an?|each|every|all) .+?) (?:is|are|has|have|will|does|always|only|exists?|contains?|consists?|fits?)\b)");
    const std::string predicate = contains(right, "guaranteed") ? right : pronoun.replace(right, "");
    if (!verb_first.found_in(predicate) || vocabulary.knows(root_of(predicate))) return right;
    const std::vector<Subject> subjects = read_clause(left, vocabulary).subjects;
    if (!subjects.empty()) return "`" + subjects[0].place + "` " + predicate;
    std::string subject;
    return noun_phrase.found_in(left, &subject) ? subject + " " + predicate : right;
}

// Divides the sentence at the first joint that leaves a claim on its left.
bool enforce_clauses(std::string_view sentence, const Setting& setting) {
    static const Pattern joint(R"(^(,? (?:and|where|but|with) |[;,] +))");
    static const Pattern condition(
        R"(\b(if|when|unless|otherwise|or|except|either)\b|如果|若|当|否则|或|除)");
    constexpr std::size_t longest_divided = 400;
    const std::string text = without_assurance(sentence);
    if (enforce_whole(text, setting)) return true;
    for (std::size_t at = 1; at < text.size() && text.size() <= longest_divided; ++at) {
        std::string word;
        if (!joint.found_in(text.substr(at), &word)) continue;
        const std::string left = text.substr(0, at);
        const std::string right = text.substr(at + word.size());
        if (std::ranges::count(left, '`') % 2 == 1 || condition.found_in(left)) continue;
        const Draft before = setting.draft;
        if (!enforce_whole(left, setting)) continue;
        if (enforce_clauses(with_subject_of(left, right, setting.vocabulary), setting)) return true;
        // What follows may be more of a list, or an exception.
        setting.draft = before;
        return false;
    }
    return false;
}

bool enforce_paraphrase(std::string_view sentence, const Setting& setting) {
    const std::string claim = plain_claim(sentence);
    const std::string other = in_usual_words(claim);
    return other != claim && enforce_clauses(other, setting);
}

}  // namespace

bool add_first(const Readings& readings, Draft& draft) {
    return std::ranges::any_of(readings, [&](const Reading& reading) {
        Draft trial = draft;
        for (const std::string& formula : reading.formulas) {
            if (add_rule(trial, formula, reading.methods) != Admission::Added) return false;
        }
        draft = std::move(trial);
        return true;
    });
}

std::string plain_claim(std::string_view text) {
    static const std::pair<Pattern, const char*> rewrites[] = {
        {Pattern(
             R"( (?:always|also)\b| \((?:not necessarily [^()]*|0-indexed|1-indexed|(?:both )?inclusive)\))"),
         ""},
        {Pattern(R"(\b(?:(?:is|are) gua?ranteed to|must)\b)"), "will"},
        {Pattern(R"(\b(?:will not|won't|will never|cannot) be\b|\bare not\b|\b(?:is|are) never\b)"),
         "is not"},
        {Pattern(R"(\bwill be\b|\bare\b)"), "is"},
        {Pattern(R"(\b(?:will not|won't|will never|cannot|do not|don't|doesn't|never)\b)"), "does not"},
        {Pattern(R"(\b(does not (?:contain|include|exceed|appear|occur|exist|start|end|overlap))s\b)"),
         R"(\1)"},
        {Pattern(R"(\bwill )"), ""},
        {Pattern(R"( (?:for|under|with) (?:(?:all )?the given (?:inputs?|constraints|rules)|)"
                 R"(all test cases)(?: \w+$)?)"),
         ""},
        {Pattern(R"([ .:,;]+$)"), ""},
        {Pattern(R"(\bthere's\b)"), "there is"},
    };
    std::string claim = without_assurance(replace_all(text, "`", ""));
    for (const auto& [pattern, replacement] : rewrites) claim = pattern.replace(claim, replacement);
    return claim;
}

bool enforce_claim(std::string_view text, const Setting& setting) {
    constexpr std::size_t longest_claim = 2'000;
    if (text.size() > longest_claim) return false;
    static const Pattern gloss(
        R"((?:[,.;:] |\. \()(?:that is|in other words|more formally|formally|i\.?e\.?),? .*|: either .*)");
    bool complete = true;
    for (const std::string& sentence : split_sentences(gloss.replace(normalise_notation(text), "")))
        complete = (enforce_clauses(sentence, setting) || enforce_paraphrase(sentence, setting)) && complete;
    return complete;
}

}  // namespace gridjudge::importing
