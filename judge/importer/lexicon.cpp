#include "importer/lexicon.h"

#include <algorithm>

#include "importer/formula.h"

namespace gridjudge::importing {
namespace {

struct Synonyms {
    Idea idea;
    std::string_view phrases;  // divided by '|'; an English one may also end in "s"
    std::string_view value = {};
};

constexpr Synonyms lexicon[] = {
    {Idea::Filler,
     "the|a|an|of|in|and|all|only|both|either|also|will|would|can|could|may|must|always|it|that|there|given|"
     "input|english|array|matrix|grid|board|list|linked|tree|binary tree|with|from|for|by|on|to be|made|"
     "such|so|their|its|guaranteed|generated|test case|testcase|you|assume|inclusive|order|following|these|"
     "this|just|any|among|within|appear|present|mutually|pairwise|0-indexed|1-indexed|function|method|"
     "operation|respectively|and/or|do|does|set|provided|two trees|two lists|bst|form a|sequence|excluding "
     "the quotes|from "
     "the string|opening bracket|closing bracket|graph|where|as|already|"
     "possibly|entirely|solely|exclusively|purely|latin|inclusively|note|over all i|if it is "
     "non-empty|的|中|内|里|都|均|皆|和|与|及|以及|且|"
     "并且|仅|只|仅仅|只能|只会|所有|全部|题目|数据|保证|输入|测试用例|生成|给定|你可以假设|可以假设|可以|"
     "可能|将|会|将会|已|已经|按|按照|以|英文|英语|数组|矩阵|网格|链表|列表|树|二叉树|两个链表|两棵树|图|个|"
     "位|对|被|方法|函数|操作|顺序|组成|构成|一定|总是|满足|其中|上|下列|以下|之一|这些|产生方式如下|如下|"
     "彼此|各|进行|执行|该|也|含边界|内的"},
    {Idea::Is, "is|are|be|equal to|equals|one of|∈|是|为|等于|是一个|为一个|要么是|不是|就是|取值为|取"},
    {Idea::Consists,
     "consist|consisting|consisted|contain|containing|composed|comprised|comprise|made up|include|have|has|"
     "exist|由|包含|含有|含|有|存在|包括|具有"},
    {Idea::Or, "or|或|或者|或是|要么"},
    {Idea::Not, "no|not|non|never|without|doesn't|don't|won't|cannot|不|没有|无|非|不会"},
    {Idea::To, "to|through|up through|到|至"},
    {Idea::Each, "each|every|per|每个|每一个|每|每一|每棵|每条|各个"},
    {Idea::Total, "total|in total|overall|combined|altogether|总|总共|总计|共计|共|合计|一共"},
    {Idea::Elements, "element|entry|entries|item|元素"},
    {Idea::Scalars, "integer|value|number|character|char|cell|整数|值|数值|数|字符|取值|单元格"},
    {Idea::Strings, "string|word|字符串|单词"},
    {Idea::Pairs, "pair|point|coordinate|tuple|position|数对|点|坐标"},
    {Idea::Edges, "edge|road|connection|边|道路"},
    {Idea::Rows, "row|row-wise|rowwise|行"},
    {Idea::Columns, "column|column-wise|columnwise|列"},
    {Idea::Nodes, "node|node's|节点|结点|节点数|结点数|节点数目|节点数量|结点数目|结点数量"},
    {Idea::Calls, "call|called|time|number of calls|调用|次|次数|调用次数"},
    {Idea::Count, "number of|count|数目|数量|个数|总数"},
    {Idea::Length, "length|size|long|长度|大小"},
    {Idea::Sum, "sum|总和|之和|的和"},
    {Idea::Symbols,
     "symbol|punctuation|punctuation mark|special character|operator|符号|标点|标点符号|特殊字符|ascii|"
     "valid ascii|printable|可打印"},
    {Idea::Range, "range|between|lie|范围|在|之间|介于|区间|位于|从|属于"},
    {Idea::AtMost,
     "at most|up to|no more than|not more than|not exceed|doesn't exceed|won't exceed|never exceed|"
     "not greater than|no greater than|no larger than|not be greater than|not be more than|"
     "less than or equal to|最多|至多|不超过|不会超过|不大于|不多于|小于等于|小于或等于"},
    {Idea::AtLeast,
     "at least|no less than|not less than|greater than or equal to|至少|不少于|不小于|大于等于|大于或等于"},
    {Idea::Below, "less than|smaller than|fewer than|小于|少于"},
    {Idea::Above, "greater than|larger than|more than|大于|多于"},
    {Idea::Exactly, "exactly|恰好|正好|有且仅有|有且只有"},
    {Idea::Positive, "positive|正|正整数"},
    {Idea::NonNegative, "non-negative|nonnegative|非负"},
    {Idea::Empty, "empty|空"},
    {Idea::Unique,
     "unique|distinct|different|唯一|不同|互不相同|各不相同|不相同|独一无二|互异|两两不同|互不相等"},
    {Idea::Repeated, "repeated|duplicate|duplicated|repeating|multiple edges|parallel|重复|平行"},
    {Idea::Same, "same|equal|相同|相等|一样"},
    {Idea::Sorted,
     "sorted|ascending|increasing|non-decreasing|nondecreasing|ordered|lexicographically|lexicographical|"
     "alphabetically|升序|递增|非递减|非严格递增|非降序|"
     "有序|排序|从小到大|升序排列|递增排列|顺序排列|序排列"},
    {Idea::Descending,
     "descending|decreasing|non-increasing|nonincreasing|降序|递减|非递增|从大到小|降序排列"},
    {Idea::Strictly, "strictly|严格"},
    {Idea::Permutation, "permutation|排列|全排列|一个排列"},
    {Idea::Even, "even|偶数"},
    {Idea::Odd, "odd|奇数"},
    {Idea::Multiple, "multiple|divisible|倍数|整除"},
    {Idea::PowerOfTwo,
     "power of 2|power of two|powers of 2|powers of two|non-negative power of 2|non-negative power of two|"
     "non-negative powers of 2|non-negative powers of two|2 的幂|2的幂"},
    {Idea::SelfLoops, "self-loop|self loop|self-edge|self edge|自环"},
    {Idea::LeadingZeros,
     "leading zero|leading zeroe|except for the zero itself|except for zero itself|except the zero itself|"
     "except for the number 0 itself|except the number 0 itself|前导零|前导 0|前导0|除了零本身|除了 0 本身"},
    {Idea::OuterSpaces,
     "leading or trailing space|leading and trailing space|前导或尾随空格|前导和尾随空格|"
     "开头和结尾都没有空格"},
    {Idea::SingleSpaces,
     "separated by a single space|separated by single space|separated by exactly one space|单个空格隔开|"
     "单个空格分隔"},
    {Idea::Letters, "letter|alphabet|alphabetic|alphabetical|字母|大小写"},
    {Idea::Lower, "lowercase|lower-case|lower case|lower|small letter|small english letter|a-z|小写"},
    {Idea::Upper, "uppercase|upper-case|upper case|upper|capital|大写"},
    {Idea::Digits, "digit|numeric|decimal digit|数字|数位"},
    {Idea::Characters, "space|whitespace|white space|blank|separated by some number of spaces|空格", " "},
    {Idea::Characters, "binary|二进制", "01"},
    {Idea::Characters, "vowel|元音", "aeiou"},
    {Idea::Characters, "parentheses|parenthesis|round bracket|括号", "()"},
    {Idea::Characters, "square bracket|方括号", "[]"},
    {Idea::Characters, "comma|逗号", ","},
    {Idea::Characters, "dot|period|句点|点号", "."},
    {Idea::Characters, "hyphen|dash|dashe|连字符|破折号", "-"},
    {Idea::Characters, "underscore|下划线", "_"},
    {Idea::Characters, "star|asterisk|星号", "*"},
    {Idea::Characters, "question mark|问号", "?"},
    {Idea::Characters, "plus|plus sign|加号", "+"},
    {Idea::Characters, "minus|minus sign|减号", "-"},
    {Idea::Characters, "vertical bar|竖线", "|"},
    {Idea::Characters, "colon|冒号", ":"},
    {Idea::Characters, "exclamation mark|exclamation point|感叹号", "!"},
    {Idea::Characters, "slash|slashe|斜杠", "/"},
    {Idea::Amount, "zero|zeroe|零", "0"},
    {Idea::Amount, "one|once|一个|一", "1"},
    {Idea::Amount, "two|两个|两", "2"},
    {Idea::Amount, "three|三个|三", "3"},
    {Idea::Amount, "four|四个|四", "4"},
    {Idea::Amount, "five", "5"},
    {Idea::Amount, "six", "6"},
    {Idea::Amount, "seven", "7"},
    {Idea::Amount, "eight", "8"},
    {Idea::Amount, "nine", "9"},
    {Idea::Amount, "ten", "10"},
};

// The size of `phrase`, or of its plural, at the start of the text; 0 if it is not there.
std::size_t phrase_size(std::string_view text, std::string_view phrase) {
    if (!text.starts_with(phrase)) return 0;
    std::size_t size = phrase.size();
    if (!is_word_byte(phrase.back())) return size;
    if (text.substr(size, 1) == "s") ++size;
    return size < text.size() && is_word_byte(text[size]) ? 0 : size;
}

}  // namespace

std::optional<Entry> look_up(std::string_view text) {
    Entry best;
    for (const Synonyms& synonyms : lexicon) {
        for (std::string_view rest = synonyms.phrases; !rest.empty();) {
            const std::string_view phrase = rest.substr(0, rest.find('|'));
            rest.remove_prefix(std::min(phrase.size() + 1, rest.size()));
            const std::size_t size = phrase_size(text, phrase);
            if (size > best.size) best = {synonyms.idea, synonyms.value, size};
        }
    }
    return best.size == 0 ? std::nullopt : std::optional(best);
}

}  // namespace gridjudge::importing
