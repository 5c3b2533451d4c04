#include "importer/examples.h"

#include <algorithm>

#include "base/text.h"
#include "importer/pattern.h"
#include "problem/case_values.h"

namespace gridjudge::importing {
namespace {

ExampleText divide_example(std::string_view example) {
    static const Pattern full_stop(R"([.。]\s*$)");
    ExampleText text;
    for (const std::string_view whole : split_lines(example)) {
        std::string line = full_stop.replace(whole, "") + '\n';
        if (text.output) {
            *text.output += line;
            continue;
        }
        std::size_t label = 0;
        if (classify_line(LiteralScanner(line)).kind != LineKind::Output) {
            label = std::min(line.find("Output:"), line.find("输出："));
        }
        text.input += line.substr(0, label);
        if (label != std::string::npos)
            text.output = line.substr(classify_line(LiteralScanner(line, label)).content);
    }
    return text;
}

void choose_output(const std::vector<ExampleText>& texts, const Record& record, Draft& draft) {
    static const Pattern length_and_elements(R"(^[\s`*]*(\d+ *[,，] *\w+ *= *\[|(return|返回) *\d+.*\[))");
    Problem& problem = draft.problem;
    const WiringKeys& keys = problem.harness.wiring().keys;
    if (problem.harness.is_class() || !keys.input.empty() || !keys.node.empty() || !keys.provided.empty())
        return;
    const Signature& signature = problem.harness.first();
    std::optional<std::size_t> changed = record.output_parameter;
    if (changed >= signature.parameters.parts.size()) changed.reset();
    const bool shows_elements = std::ranges::any_of(texts, [](const ExampleText& text) {
        return text.output && length_and_elements.found_in(*text.output);
    });
    if (signature.result.kind == Kind::Int && shows_elements) {
        const auto reference = std::ranges::find(signature.mutable_reference, true);
        if (!changed && reference != signature.mutable_reference.end()) {
            changed = reference - signature.mutable_reference.begin();
        }
    } else if (signature.result.kind != Kind::Void && changed) {
        draft.leave_unchecked("the examples do not show it", fmt::format("{} must also be changed in place",
                                                                         problem.input.parts[*changed].name));
        return;
    }
    if (!changed) return;
    problem.harness = Harness::in_place(signature, *changed);
    problem.output = problem.harness.output_type();
}

// The inputs that the record lists beside its statement, which have fewer typing errors.
std::vector<Value> listed_inputs(const Record& record, const Problem& problem) {
    std::vector<Value> inputs;
    try {
        read_cases(problem, record.example_inputs, "",
                   [&](WrittenCase written) { inputs.push_back(std::move(written.input)); });
    } catch (const Error&) {
        inputs.clear();
    }
    return inputs;
}

void learn_names(std::string_view text, const WrittenArguments& arguments, Draft& draft) {
    static const Pattern name_before(R"((\w+)[\s`*]*=[\s`*]*$)");
    if (draft.problem.harness.is_design()) return;
    for (std::size_t i = 0; i < arguments.offsets.size(); ++i) {
        const std::string& parameter = draft.problem.input.parts[i].name;
        std::string name;
        if (name_before.found_in(text.substr(0, arguments.offsets[i]), &name) && name != parameter)
            draft.renamed[name] = parameter;
    }
}

Value read_example_input(std::string_view text, Draft& draft) {
    LiteralScanner scanner(text);
    WrittenArguments arguments = read_arguments(draft.problem, scanner, ArgumentNames::Advisory);
    skip_filler(scanner);
    if (const auto extra = accept_argument_name(scanner)) {
        throw Error(
            "the examples give `{}`, which `{}` does not take; LeetCode judges this problem through a "
            "driver of its own",
            *extra, draft.problem.harness.called().name);
    }
    if (starts_value(scanner)) scanner.expected("the end of the input");
    learn_names(text, arguments, draft);
    return std::move(arguments.input);
}

Value read_example_output(const ExampleText& text, const Problem& problem, const Value& input) {
    if (!text.output) throw SyntaxError(0, "it has no output");
    LiteralScanner scanner(*text.output);
    skip_filler(scanner);
    Value answer = read_answer(problem, scanner, input);
    if (skip_marks(scanner) == ',') scanner.advance();
    if (starts_value(scanner)) scanner.expected("the end of the output");
    return answer;
}

// Nothing unless the whole text is `name = value`, over and over.
std::vector<ListedValue> named_values(std::string_view text) {
    using enum ListedValue::Form;
    static const Pattern integer(R"(-?\d+)");
    std::vector<ListedValue> values;
    LiteralScanner scanner(text);
    try {
        for (skip_filler(scanner); const auto name = accept_argument_name(scanner); skip_filler(scanner)) {
            skip_filler(scanner);
            const ListedValue::Form form = scanner.at_bracket() ? Array : scanner.at_quote() ? Text : Other;
            const std::size_t start = scanner.offset();
            scanner.skip_value();
            const bool whole = integer.match(text.substr(start, scanner.offset() - start));
            values.push_back({std::string(*name), whole ? Integer : form});
        }
    } catch (const SyntaxError&) {
        return {};
    }
    return starts_value(scanner) ? std::vector<ListedValue>{} : values;
}

}  // namespace

std::vector<ExampleText> example_texts(const Statement& statement) {
    std::vector<ExampleText> texts;
    texts.reserve(statement.examples.size());
    for (const std::string& example : statement.examples) texts.push_back(divide_example(example));
    return texts;
}

std::vector<ListedValue> listed_values(const std::vector<ExampleText>& texts, const Record& record) {
    for (const ExampleText& text : texts) {
        if (std::vector<ListedValue> values = named_values(text.input); !values.empty()) return values;
    }
    return record.listed;
}

void read_examples(const Statement& statement, const Record& record, Draft& draft) {
    const std::vector<ExampleText> texts = example_texts(statement);
    choose_output(texts, record, draft);
    const std::vector<Value> listed = listed_inputs(record, draft.problem);
    std::string first_fault;
    for (std::size_t i = 0; i < texts.size(); ++i) {
        WrittenCase example{.name = fmt::format("Example {}", i + 1)};
        try {
            try {
                example.input = read_example_input(texts[i].input, draft);
            } catch (const SyntaxError&) {
                if (listed.size() != texts.size()) throw;
                example.input = listed[i];
            }
            example.output = read_example_output(texts[i], draft.problem, example.input);
            draft.examples.push_back(std::move(example));
        } catch (const SyntaxError& fault) {
            if (first_fault.empty()) first_fault = fault.what();
            draft.note(fmt::format("example {} is left out: {}", i + 1, fault.what()));
        }
    }
    if (draft.examples.empty() && !texts.empty()) {
        const Harness& harness = draft.problem.harness;
        throw Error("no example fits `{}` ({}); LeetCode may judge this problem through a driver of its own",
                    spelling(harness.called()), first_fault);
    }
}

}  // namespace gridjudge::importing
