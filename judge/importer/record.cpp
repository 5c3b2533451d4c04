#include "importer/record.h"

#include <nlohmann/json.hpp>

#include "base/error.h"
#include "base/text.h"
#include "importer/pattern.h"
#include "problem/case_values.h"
#include "value/literal.h"

namespace gridjudge::importing {
namespace {

using Json = nlohmann::json;

Json parse_json(const std::string& text) {
    return Json::parse(text, [](int depth, Json::parse_event_t, const Json&) {
        if (depth > max_nesting) throw Error("nesting is deeper than the limit of {} levels", max_nesting);
        return true;
    });
}

const Json& json_field(const Json& object, const char* key) {
    static const Json missing;
    return object.is_object() && object.contains(key) ? object[key] : missing;
}

std::string json_text(const Json& object, const char* key) {
    const Json& value = json_field(object, key);
    if (value.is_number_integer()) return value.dump();
    return value.is_string() ? replace_all(value.get<std::string>(), "\r", "") : "";
}

ListedValue::Form form_of_type(const std::string& type) {
    static const Pattern array(R"(.*\[\]|list<.*|ListNode|TreeNode)");
    using enum ListedValue::Form;
    return type == "integer" ? Integer : type == "string" ? Text : array.match(type) ? Array : Other;
}

// metaData is JSON inside a string, and only a hint: where it is broken, the snippet decides alone.
void read_metadata(const Json& question, Record& record) {
    Json metadata = json_field(question, "metaData");
    try {
        if (metadata.is_string()) metadata = parse_json(metadata.get<std::string>());
    } catch (const Json::exception&) {
        return;
    }
    record.method = json_text(metadata, "name");
    for (const Json& parameter : json_field(metadata, "params"))
        record.listed.push_back({json_text(parameter, "name"), form_of_type(json_text(parameter, "type"))});
    const Json& index = json_field(json_field(metadata, "output"), "paramindex");
    if (index.is_number_unsigned()) record.output_parameter = index.get<std::size_t>();
}

Record record_of(const Json& question) {
    Record record{.slug = json_text(question, "titleSlug"),
                  .title = json_text(question, "title"),
                  .category = json_text(question, "categoryTitle"),
                  .paid = json_field(question, "isPaidOnly") == true,
                  .example_inputs = json_text(question, "exampleTestcases")};
    static const Pattern positive(R"((0*[1-9]\d*))");
    if (int number = 0; positive.match(json_text(question, "questionFrontendId"), &number))
        record.number = number;
    for (const char* key : {"content", "translatedContent"}) {
        std::string html = json_text(question, key);
        if (!trim(html).empty()) record.statements.push_back(std::move(html));
    }
    for (const Json& snippet : json_field(question, "codeSnippets")) {
        if (json_text(snippet, "langSlug") == "cpp") record.starter = json_text(snippet, "code");
    }
    read_metadata(question, record);
    return record;
}

}  // namespace

std::string record_json(std::string_view text) {
    LiteralScanner scanner(text);
    skip_filler(scanner);
    if (scanner.peek() != '{') return "";
    std::string_view json = trim(scanner.rest());
    if (json.ends_with("```")) json.remove_suffix(3);
    return std::string(json);
}

Record read_record(const std::string& json) {
    Json root;
    try {
        root = parse_json(json);
    } catch (const Json::exception& error) {
        const std::string_view message = error.what();
        throw Error("this is not valid JSON: {}", message.substr(message.find(' ') + 1, 160));
    }
    const Json* question = &root;
    for (const char* wrapper : {"data", "question"}) {
        if (question->contains(wrapper)) question = &(*question)[wrapper];
    }
    if (!question->contains("titleSlug") && !question->contains("content")) {
        throw Error("this is no LeetCode record: it has no question with `titleSlug` or `content`");
    }
    return record_of(*question);
}

}  // namespace gridjudge::importing
