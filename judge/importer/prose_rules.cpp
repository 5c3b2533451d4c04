#include <algorithm>

#include "base/text.h"
#include "importer/phrasing.h"
#include "importer/prose.h"
#include "importer/rules.h"

namespace gridjudge::importing {
namespace {

const Pattern& promise_words() {
    static const Pattern words(
        R"(\b(is|are|'s) (also )?guaranteed|(generated|designed|chosen) (such|so|in (such )?a way)|)"
        R"((\byou (may|can)( also| safely)?|^(also, )?) ?\bassume\b|保证|假设)");
    return words;
}

// The part of the sentence that gives an assurance.
std::string promised_part(const std::string& sentence) {
    static const Pattern aside(R"(.*\(((?:it is|it's) guaranteed [^()]*)\).*)");
    static const Pattern late(R"(.*?[a-z`,] (it(?: is|'s) guaranteed that.*))");
    std::string part;
    return aside.match(sentence, &part) || late.match(sentence, &part) ? part : sentence;
}

// Whether an assurance is about the story, the rules of a game or the machine, and not about the input.
bool promises_no_input(const std::string& promise, const Vocabulary& vocabulary) {
    static const Pattern story(
        R"(infinite|unlimited|as many|optimal|surrounded|environment|is defined as|for example|)"
        R"(\w+ that (is|are) guaranteed to|is chosen such|无限|最[优佳])");
    static const Pattern assumption(R"(\bassume\b)");
    static const Pattern restricts(
        R"(\b(no|not|never|always|only|exactly|at least|at most|valid|unique|distinct|exists?|all|each|)"
        R"(every|fits?|)"
        R"(sorted|less|greater|consistent|positive|non-\w+|range|between|contains?|consists?|correct|)"
        R"(length)\b|[<>=])");
    static const Pattern scenery(
        R"(\b(you are|we are|we have|when the|means|puts you|same for each|is the same as)\b)");
    static const Pattern data(
        R"(`|\b(input|given|array|string|list|tree|graph|matrix|grid|board|number|integer|element|value|)"
        R"(call|answer|)"
        R"(solution|expression|word|character|letter|edge|node|date|operation|quer\w+|valid|unique|)"
        R"(distinct|exist)s?\b)");
    const bool names_input = data.found_in(promise) || thing_described(promise, vocabulary).has_value();
    return story.found_in(promise) ||
           (assumption.found_in(promise) &&
            (!restricts.found_in(promise) || !names_input || scenery.found_in(promise)));
}

// "An array `a`, sorted" for "an array `a`, sorted, split it in two".
std::string before_command(const std::string& text) {
    static const Pattern continues(
        R"(^(`|\d|(where|which|each|all|both|and|or|sorted|of|with|an?|the|two|three|another|every|in|)"
        R"(\w+ing|respectively|except|apart|that|whose|(un)?directed|connected|weighted|rooted|strictly|non-\w+)\b|)"
        R"([^ -~]))");
    int depth = 0;
    bool code = false;
    for (std::size_t at = 0; at + 1 < text.size(); ++at) {
        const std::string_view letter(&text[at], 1);
        code ^= letter == "`";
        if (!code) depth += contains("([", letter) ? 1 : contains(")]", letter) ? -1 : 0;
        if (!code && depth == 0 && text.compare(at, 2, ", ") == 0 &&
            !continues.found_in(std::string_view(text).substr(at + 2))) {
            return text.substr(0, at);
        }
    }
    return text;
}

class ProseReader {
public:
    explicit ProseReader(const Setting& setting) : setting_(setting), draft_(setting.draft) {}

    void read(const std::string& sentence) {
        static const Pattern theorem(R"(\bcan be (shown|prove[dn])|可以证明|^for example|^e\.g\.|https?://)");
        if (theorem.found_in(sentence)) return;
        const std::string text = with_method_named(sentence);
        add_if_examples_agree(text);
        const auto lead_in = setting_.statement.lead_ins.find(sentence);
        const std::string lead = lead_in == setting_.statement.lead_ins.end() ? "" : lead_in->second;
        const bool promised = promise_words().found_in(text) || promise_words().found_in(lead);
        const bool kept =
            promised ? keeps_promise(text, lead) : is_condition(lead) || keeps_description(text);
        if (!kept || tells_origin(text)) draft_.leave_unchecked("said in the prose", sentence);
    }

private:
    // In the description of a method, "this function" is that method.
    std::string with_method_named(const std::string& sentence) {
        static const Pattern heading(R"(^`?(?:[\w\[\]<>]+ )?(\w+)\()");
        static const Pattern self(R"(this (function|method))");
        if (std::string name; heading.found_in(sentence, &name)) method_ = name;
        return method_.empty() ? sentence : self.replace(sentence, method_.c_str());
    }

    // These sentences may as well state the task's goal, and then some example does not obey them.
    void add_if_examples_agree(const std::string& text) {
        static const Pattern reaches(
            R"(^(any|every|each) \w+ (can reach|is reachable from) (any |every |all )?(the )?other\b)");
        static const Pattern choice(R"(^(`\w+` is (?:one of|either) (?:`"[^"]+"`(?:,? or |, )?){2,}))");
        if (draft_.examples.empty()) return;
        if (!setting_.graphs.empty() && reaches.found_in(text)) enforce_claim("connected", setting_);
        if (std::string claim; choice.found_in(text, &claim)) enforce_claim(claim, setting_);
        static const Pattern invariant(
            R"(^(?:the \w+ \w+ of )?`(\w+)[^`]*` (?:is |will )?(?:always|never) )");
        if (std::string name; invariant.found_in(text, &name) && setting_.vocabulary.knows(name))
            enforce_claim(text, setting_);
    }

    // Whether the items under this sentence define a word, a move or the answer.
    static bool is_condition(const std::string& lead) {
        static const Pattern of_input(R"(\b(you are|you're) (also )?given\b|\bimplement\b|^\W*note|^given )");
        static const Pattern of_task(R"(\b(if|return|find|such that|operation|called|task)\b)");
        return !lead.empty() && (!of_input.found_in(lead) || of_task.found_in(lead));
    }

    // Whether the input is said to come from something else, so that not every value can arise.
    bool tells_origin(const std::string& text) const {
        static const Pattern story(
            R"(originally contain|got duplicated|by mistake|the given \w+ was (constructed|built|generated)|)"
            R"(given the (output|result) of|there are no adjacent \w+\)?$)");
        static const Pattern derived(
            R"(`(\w+)` (?:is|was) (?:generated|obtained|created|formed|produced) (?:by|from))");
        std::string name;
        // A task that asks whether the input has arisen so takes any input.
        return draft_.problem.output.kind != Kind::Bool && !rules_mention(draft_, "answer_exists") &&
               (story.found_in(text) || (derived.found_in(text, &name) && setting_.vocabulary.knows(name)));
    }

    bool keeps_promise(const std::string& text, const std::string& lead) {
        const std::string promise = promised_part(text);
        const bool has_items = text.ends_with(':');
        return has_items || promises_no_input(promise, setting_.vocabulary) ||
               (promise_words().found_in(lead) && contains(lead, "defined")) ||
               enforce_claim(promise, setting_) || is_restated(promise);
    }

    bool keeps_description(const std::string& text) {
        static const Pattern opening(
            R"(^(?:.*?\b(?:(?:are|is|'re|be) (?:also )?given|with the root of)|(?:\w+, )?given|there (?:is|)"
            R"(are|exists?)|(?:you|we) (?:also )?have (?:an?|two|three|`)|suppose|.*?(?:给你|给定|有一)),?(.*))");
        static const Pattern request(
            R"((?:\b(?:return|your task|determine|find|you (?:need|have|want|are asked|are tasked|can|must|)"
            R"(should) )|\b(?:and|you) (?:(?:want|wish|need|would like|are asked|have) to|must) |返回|请你|找出|判断).*)");
        static const Pattern next_thing(
            R"((?:,? and|,) ((?:an?|two|three|another|the|all elements) )|[和,] *(一个))");
        static const Pattern apposition(", (an? (?:permutation|subset) of)");
        static const Pattern remark(
            R"((.*?),? (where|in which|such that|(?:that |which )?(?:represent|denot|indicat|describ|)"
            R"(mean)\w*) (.*))");
        static const Pattern characterises(
            R"(^(an? |the )?(arithmetic )?(valid |permutation|.*\bformat\b|non-negative integer without|)"
            R"(expression))");
        std::string given;
        if (!opening.match(normalise_notation(text), &given)) return keeps_fact(text, true);
        static const Pattern further_fact(R"(, (there (?:is|are) .*?)[, ]*)");
        const std::string described = request.replace(given, "");
        given = before_command(described);
        bool complete = keeps_graph(given) && (!text.starts_with("There") || keeps_fact(text, true));
        if (std::string fact; further_fact.match(described.substr(given.size()), &fact))
            complete = keeps_fact(fact, false) && complete;
        const std::string phrases = next_thing.replace(apposition.replace(given, " that is \\1"), "\n\\1\\2");
        for (const std::string_view whole : split_lines(phrases)) {
            std::string phrase(whole), joint, rest;
            if (remark.match(whole, &phrase, &joint, &rest) && characterises.found_in(rest)) {
                phrase = whole;
                rest.clear();
            }
            complete = enforce_description(phrase, setting_) && complete;
            add_attributes(whole);
            if (joint == "where" || joint == "in which") complete = keeps_clauses(rest) && complete;
        }
        return complete;
    }

    // What stands beside a parameter's name, as a claim of its own: "an even integer `k`", "`a`, whose sum is
    // odd".
    void add_attributes(std::string_view phrase) {
        static const std::pair<Pattern, const char*> forms[] = {
            {Pattern(R"(^[^`]*\b(even|odd) (?:positive )?(?:integer|number) (`\w+`).*)"), R"(\2 is \1)"},
            {Pattern(R"(^[^`]*(`\w+`),? whose (length|size|sum) (is .*?)[ ,.]*$)"), R"(the \2 of \1 \3)"},
            {Pattern(
                 R"(^[^`]*(`\w+`),? (?:containing|with|having|(?:that|which) (?:contains|has)) ((?:at least|at most|exactly) .*?)[ ,.]*$)"),
             R"(\1 contains \2)"},
            {Pattern(
                 R"(^[^`]*(`\w+`),? (?:that|which) ((?:occurs|appears|exists|is present) in .*?)[ ,.]*$)"),
             R"(\1 \2)"},
            {Pattern(
                 R"(^[^`]*`\w+`,? (?:where|in which) ((?:at least|at most|exactly|no two) .*?|`[^`]+` is (?:always|never) .*?)[ ,.]*$)"),
             R"(\1)"},
        };
        for (const auto& [form, claim] : forms) {
            if (!draft_.examples.empty() && form.match(phrase))
                enforce_claim(form.replace(phrase, claim), setting_);
        }
    }

    // "A connected graph", "a directed acyclic graph".
    bool keeps_graph(const std::string& given) {
        static const std::pair<Pattern, const char*> kinds[] = {
            {Pattern(R"(\bconnected,? ((un|bi-?)?direct\w+,? |weighted,? )*graph|)"
                     R"(\ball (the )?\w+ are connected by|连通图)"),
             "connected"},
            {Pattern(R"(acyclic|\bDAG\b|无环)"), "acyclic"},
            {Pattern(R"(\bsimple ((un)?directed |weighted |connected )*graph)"),
             "no self-loops and no repeated edges"},
            {Pattern(R"((undirected|unrooted|rooted|weighted|an?) tree\b|无向树|有根树)"), "tree"},
        };
        static const Pattern graph_words("graph|nodes|vertices");
        const auto may_be_graph = [](const Type& type) { return type.is_sequence() && !type.has_nodes(); };
        if (std::ranges::none_of(setting_.vocabulary.parameters(), may_be_graph)) return true;
        return std::ranges::all_of(kinds, [&](const auto& kind) {
            if (!kind.first.found_in(given)) return true;
            if (setting_.graphs.empty()) return !graph_words.found_in(given);
            // A tree with edges added is no more than connected.
            return enforce_claim(kind.second, setting_) ||
                   (contains(kind.second, "tree") && rules_mention(draft_, "connected("));
        });
    }

    bool keeps_clauses(const std::string& clauses) {
        static const Pattern joint(R"(,? and (each|every|all|no|the)\b)");
        bool complete = true;
        const std::string divided = joint.replace(clauses, "\n\\1");
        for (const std::string_view clause : split_lines(divided))
            complete = keeps_fact(std::string(clause), false) && complete;
        return complete;
    }

    // A flat statement, such as "all arrival times are distinct". Most sentences with such words are about
    // the task, so one that stands alone counts only in a few forms.
    bool keeps_fact(const std::string& text, bool alone) {
        static const Pattern sign(
            R"(\b(is|are|be) (already |all |pairwise |always )?(unique|distinct|sorted|even|odd|(a|)"
            R"(some) permutation|a subset|an anagram|valid)\b|)"
            R"(uniquely|(has|have|with) (a )?(unique|distinct) (value|`)|(of|have|has) (the same|)"
            R"(equal) length|(^|, and |\bwhere )no two|)"
            R"(互不相同|各不相同|不含重复|没有重复|已经?按.*[升降]序|at most one edge|edge to itself|(appears?|)"
            R"(occurs?) (exactly )?(once|twice|three times)|logically|)"
            R"(represents? a valid|^the (given )?input (is (always|a valid|a directed)|will)|)"
            R"(^there (will (always |never |not )?be|(is|are) (exactly|only) (one|two))|)"
            R"(will (always (be (called|valid|a valid)|represent|have)|(not|never) (be (called|removed|)"
            R"(listed)|contain))|)"
            R"(is always possible|each row .*\bprevious row|strictly (larger|greater) .* previous call|)"
            R"(each (\w+ ){1,2}has exactly two or zero)");
        static const Pattern about_task(
            R"(\b(if|should|must|can|may|want|need|return\w*|called (an?|the|`\w+)|known as|allowed|considered|defined?|)"
            R"(such that|you|we|)"
            R"(until|after|result\w*|answer|output|said|select\w*|cho(o?se|sen)|otherwise|then|once the)\b|)"
            R"(^(an?|two|this|it|here|recall|when) |^`?[/"]|)"
            R"(如果|返回|请|需要|必须|称|not have to|\b(is|are) the (number|sum|elements?) )");
        static const Pattern opening(R"(^(note|notice|also|additionally|however)( that)?[:,]? )");
        const std::string fact = opening.replace(text, "");
        if (!sign.found_in(fact) || about_task.found_in(fact) ||
            (alone && (speaks_of_other_names(fact) || is_scenery(fact))))
            return true;
        return (!draft_.examples.empty() && enforce_claim(fact, setting_)) || is_restated(fact);
    }

    // Where the input is only numbers, a sentence that has no word for any of them tells the story.
    bool is_scenery(const std::string& text) const {
        static const Pattern word(R"(\w+)");
        static const Pattern of_input(
            R"(\b(input|given|answer|solution|number|integer|value|digit)s?\b|[^ -~])");
        const Vocabulary& vocabulary = setting_.vocabulary;
        const auto is_name = [&](const Pattern::Groups& found) {
            return found[0] != "a" && found[0] != "A" && vocabulary.knows(found[0]);
        };
        return !draft_.problem.harness.is_design() &&
               std::ranges::all_of(vocabulary.parameters(), &Type::is_scalar) && !of_input.found_in(text) &&
               !contains(text, "`a`") && !thing_described(text, vocabulary) &&
               std::ranges::none_of(word.find_all(text), is_name);
    }

    // Whether it names things in code, and none of them is part of the input.
    bool speaks_of_other_names(const std::string& text) const {
        static const Pattern name(R"(`([a-z_]\w*))");
        const std::vector<Pattern::Groups> names = name.find_all(text);
        const std::vector<std::string> methods = setting_.vocabulary.methods();
        return !names.empty() && std::ranges::none_of(names, [&](const Pattern::Groups& found) {
            return setting_.vocabulary.knows(found[1]) || std::ranges::count(methods, found[1]) > 0;
        });
    }

    // Whether it says in other words what is a rule already, and nothing else.
    bool is_restated(const std::string& text) const {
        static const std::pair<Pattern, Pattern> words_and_rules[] = {
            {Pattern(R"((is|are|be) (all )?(unique|distinct)\W*$|\buniquely\b|(unique|distinct) values?\b|)"
                     R"(no two .* same|^the same \w+ .*\b(not|never) .*(more than once|twice)$)"),
             Pattern(R"(^(unique|permutation|increasing|fresh)\()")},
            {Pattern(R"(\b(appears?|occurs?) (in \S+ )?(exactly |only )?(once|twice|three times))"),
             Pattern(R"(^frequencies\(.*,.*,)")},
            {Pattern(R"(\bsorted\b)"), Pattern(R"(^(sorted|increasing|rotated)\(|\[j\] >)")},
            {Pattern(R"(\bexpression is (always )?valid$)"),
             Pattern(R"(^matches\(.*\[1-9\]\[0-9\]\{0,8\}\))")},
            {Pattern(R"(\btree structure|form a tree)"), Pattern(R"(^tree\()")},
            {Pattern(R"(\bexists? (in|when)\b|at least one element)"),
             Pattern(R"(^(occurs|nonempty|added)\()")},
            {Pattern(R"(number of \w+ does not exceed the number of)"), Pattern(R"(^nonempty\()")},
            {Pattern(R"(\bnot (exist in|be equal to)\b)"), Pattern(R"(\] != )")},
            {Pattern(R"(\b(even|odd)\b)"), Pattern("% 2 ==")},
            {Pattern(R"((is|to be) unique$)"), Pattern("answer_is_unique")},
            {Pattern(R"((same|equal) length|\blength\b.* is `?\w`?$)"),
             Pattern(R"(\]\.length ==|== \w+\[.\]\.length)")},
            {Pattern(R"(\blength\b.*\b(greater|exceed))"), Pattern(R"(\]\.length <= [a-z])")},
        };
        static const Pattern two_claims(R"(\band (that|there|no|all|each|every)\b|;)");
        return !two_claims.found_in(text) && std::ranges::any_of(words_and_rules, [&](const auto& topic) {
            return topic.first.found_in(text) && any_rule(draft_, topic.second);
        });
    }

    const Setting& setting_;
    Draft& draft_;
    std::string method_;
};

}  // namespace

void add_prose_rules(const Setting& setting) {
    const std::vector<std::vector<std::string>> before = setting.draft.rules;
    add_markers(setting);
    ProseReader reader(setting);
    for (const std::string& sentence : setting.statement.prose) reader.read(sentence);
    for (std::size_t method = 0; method < before.size(); ++method) {
        for (const std::string& rule : std::vector(setting.draft.rules[method])) {
            if (std::ranges::count(before[method], rule) == 0)
                setting.draft.note(fmt::format("took `{}` from the prose", rule));
        }
    }
}

}  // namespace gridjudge::importing
