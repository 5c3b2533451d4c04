#include <algorithm>

#include "base/text.h"
#include "importer/pattern.h"
#include "importer/prose.h"
#include "importer/rules.h"

namespace gridjudge::importing {
namespace {

const std::string* first_sentence_with(const Pattern& pattern, const std::vector<std::string>& sentences) {
    const auto found =
        std::ranges::find_if(sentences, [&](const std::string& text) { return pattern.found_in(text); });
    return found == sentences.end() ? nullptr : &*found;
}

// The parameters that the sentence gives as "sorted arrays a and b" or as "an array a sorted ...".
std::vector<std::string> described_as(const std::string& adjective, const std::string& sentence,
                                      const Vocabulary& vocabulary) {
    static const Pattern given("given|给你|给定");
    static const Pattern doubt(
        R"(rotat|\bnot\b|\bif\b|descend|decreasing order by|non-increasing|旋转|如果|降序|非递增)");
    std::vector<std::string> names;
    if (!given.found_in(sentence) || doubt.found_in(sentence)) return names;
    // An adjective reaches across any word but "and".
    const std::string text = replace_all(sentence, " and ", " & ");
    const std::string words = R"((?:[a-z-]+ |[ ()]){0,30}(?:[^ -~][ ()]*){0,9}(?:[a-z-]+ )*)";
    for (const Type& parameter : vocabulary.parameters()) {
        if (!parameter.is_sequence() || parameter.traits().has_gaps ||
            parameter.element().kind == Kind::Vector)
            continue;
        const Pattern before(
            fmt::format(R"((?:{}) ?{}(?:\w+ ?[&和] ?)?{}\b)", adjective, words, parameter.name));
        const Pattern after(
            fmt::format(R"(\b{}(?: & \w+)?,? (?:(?:of|with|that|which|is|are|both|already|a) )*(?:{}))",
                        parameter.name, adjective));
        if (before.found_in(text) || after.found_in(text)) names.push_back(parameter.name);
    }
    return names;
}

// Says whether the bullets had covered the property already.
bool enforce_property(const std::string& property, const std::string& adjective, const std::string& sentence,
                      const Vocabulary& vocabulary, Draft& draft) {
    bool covered = rules_mention(draft, property + "(");
    for (const std::string& name : described_as(adjective, sentence, vocabulary)) {
        if (rules_mention(draft, fmt::format("{}({}", property, name))) continue;
        covered = false;
        const std::string rule = fmt::format("{}({})", property, name);
        if (!draft.examples.empty() && add_rule(draft, rule) == Admission::Added) {
            draft.note(fmt::format("took `{}` from the prose", rule));
        }
    }
    return covered;
}

// Whether two groups of an example's answer differ only in order, as permutations do.
bool inner_order_matters(const Draft& draft) {
    const Type& group = draft.problem.output.element();
    for (const WrittenCase& example : draft.examples) {
        const std::vector<Value>& groups = example.output->items;
        for (std::size_t i = 0; i < std::min<std::size_t>(groups.size(), 200); ++i) {
            for (std::size_t j = 0; j < i; ++j) {
                if (groups[i] != groups[j] && same_answer(group, Compare::AnyOrder, groups[i], groups[j]))
                    return true;
            }
        }
    }
    return false;
}

Compare unordered_mode(const Statement& statement, const Draft& draft) {
    static const Pattern sets(
        R"(subset|combination|triplet|quadruplet|\bgroup|(in|of) (the lists|each \w+).*any order|)"
        R"(子集|组合|三元组|四元组|分组)");
    static const Pattern sequences(
        "permutation|path|subsequence|coordinate|partition|排列的|全排列|路径|子序列|坐标|分割");
    const Type& output = draft.problem.output;
    const bool nested = output.kind == Kind::Vector && output.element().kind == Kind::Vector;
    const bool deep = nested && first_sentence_with(sets, statement.prose) != nullptr &&
                      first_sentence_with(sequences, statement.prose) == nullptr &&
                      !inner_order_matters(draft);
    return deep ? Compare::AnyOrderDeep : Compare::AnyOrder;
}

void choose_order(const Statement& statement, const std::vector<std::string>& sentences, Draft& draft) {
    static const Pattern any_order(
        R"((return|answer|output|result).*\b(any|arbitrary) order|order of .*(not matter|n't matter|may be changed))"
        R"(|(任意|任何) *(的)?顺序 *(返回|输出|排列|给出)|(返回|答案|输出|结果).*(任意|任何) *(的)?顺序)"
        R"(|顺序.*(不重要|不限|无关紧要|可能发生改变)|不考虑.*顺序)");
    static const Pattern mentions_any_order("any order|任意顺序");
    static const Pattern asks_for_all(
        R"((return|generate|find) (an? (list|array) (of|containing) )?all\b|(返回|找出|生成)[^,]{0,15}所有 *(可能|不同|满足|符合|有效|和为))");
    static const Pattern names_order(
        R"(order|sort|increasing|ascending|decreasing|(ans\w*|res\w*)\[i\]|\bith\b|quer(y|ies)|查询|序|第 `?i)");
    Problem& problem = draft.problem;
    const auto is_vector = [](const Type& type) { return type.kind == Kind::Vector; };
    const bool has_list = problem.harness.is_design() ? std::ranges::any_of(problem.output.parts, is_vector)
                                                      : is_vector(problem.output);
    const std::string* stated = first_sentence_with(any_order, sentences);
    if (stated == nullptr && has_list) stated = first_sentence_with(any_order, statement.explanations);
    const bool implied = !problem.harness.is_design() &&
                         first_sentence_with(asks_for_all, statement.prose) != nullptr &&
                         first_sentence_with(names_order, statement.prose) == nullptr;
    if (!has_list || problem.compare == Compare::Float || (stated == nullptr && !implied)) {
        const std::string* sign =
            stated != nullptr ? stated : first_sentence_with(mentions_any_order, sentences);
        if (sign != nullptr) draft.leave_unchecked("a warning sign in the prose", *sign);
        return;
    }
    problem.compare = unordered_mode(statement, draft);
    draft.note(fmt::format("answers are compared in any order{}, since the statement {}",
                           problem.compare == Compare::AnyOrderDeep ? ", inside each group too" : "",
                           stated != nullptr ? "allows it" : "asks for all of them and names no order"));
}

}  // namespace

void heed_warning_signs(const Statement& statement, const Vocabulary& vocabulary, Draft& draft) {
    static const std::string sorted =
        R"(\bsorted|non-decreasing|ascending|strictly increasing|升序|有序|正序|非递减|递增|排序)";
    static const std::string distinct = R"(distinct|unique|不同|互不相同|唯一|无重复|不含重复|没有重复)";
    static const Pattern sorted_sign(sorted);
    static const Pattern distinct_sign(
        R"((distinct|unique)([^l]|l[^y]|$)|不相同|给.*不同|唯一|无重复|不含重复|没有重复)");
    static const Pattern other_sign(
        R"(guarantee|assume|non-increasing|descending|is a permutation|search tree|\bBST\b|(undirected|rooted|weighted) tree|)"
        R"((complete|perfect|full) binary|acyclic|connected (undirected |weighted )*graph|non-overlapping|)"
        R"(保证|假设|降序|搜索树|无向树|有根树|完全二叉|无环|连通图|不重叠)");
    static const Pattern request(R"((\breturn|\bfind\b|\byour task|^(choose|select|sort|remove|change) |)"
                                 R"(number of (distinct|unique)|返回|请你|找出).*)");
    for (const std::string& marked : statement.prose) {
        const std::string sentence = request.replace(replace_all(marked, "`", ""), "");
        bool warns = other_sign.found_in(sentence);
        if (sorted_sign.found_in(sentence))
            warns |= !enforce_property("sorted", sorted, sentence, vocabulary, draft);
        if (distinct_sign.found_in(sentence))
            warns |= !enforce_property("unique", distinct, sentence, vocabulary, draft);
        if (warns) draft.leave_unchecked("a warning sign in the prose", marked);
    }
}

void choose_comparison(const Statement& statement, Draft& draft) {
    static const Pattern any_answer(
        R"((return|output|print) any\b|any (one )?of (them|these|those) (will|is|would|are)|)"
        R"(\bif .*\b(multiple|several|many|more than one)\b.*\bany\b|)"
        R"(any[ _](\w+ ){0,3}(will be|is|would be) (accepted|acceptable|considered correct)|(return|pick)\w* .*\brandom|)"
        R"((返回|输出).{0,12}(任意|任何|任一) *(一|其中)|返回 *任[一意]|随机(返回|选))");
    static const Pattern other_answer(
        R"((also|another) (be )?(an? )?(accepted|acceptable|(valid|correct) (answer|output|solution))|(也|同样).{0,6}(正确|有效|可行)(的)?答案)");
    std::vector<std::string> sentences = statement.prose;
    for (const Bullet& bullet : statement.bullets) sentences.push_back(bullet.text);
    choose_order(statement, sentences, draft);
    // "Any order" is not any answer.
    static const Pattern any_order("(any) (order)|任意( *的?顺序)");
    const auto allows_any = [](const std::string& text) {
        return any_answer.found_in(any_order.replace(text, R"(\1_\2\3)"));
    };
    const auto found = std::ranges::find_if(sentences, allows_any);
    const std::string* several = found == sentences.end() ? nullptr : &*found;
    const Type& answer = draft.problem.output;
    if (several == nullptr && draft.problem.compare == Compare::Exact && !answer.is_scalar()) {
        several = first_sentence_with(other_answer, statement.explanations);
    }
    if (several == nullptr) return;
    draft.leave_unchecked("a right answer may be rejected",
                          fmt::format("any of several answers is valid, so {} is needed: {}",
                                      draft.checker.string(), *several));
}

}  // namespace gridjudge::importing
