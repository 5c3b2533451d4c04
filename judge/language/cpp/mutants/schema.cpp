#include "language/cpp/mutants/schema.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <map>

#include "base/text.h"

namespace gridjudge::mutation {
namespace {

// Each edit's copy is put on lines of its own in a file of this name, so that an error tells whose it is.
constexpr std::string_view edits_file = "<mutant>";
constexpr std::size_t lines_per_edit = 1000;

constexpr std::string_view switch_definition =
    "static const long gridjudge_mutant = std::getenv(\"GRIDJUDGE_MUTANT\") ? "
    "std::atol(std::getenv(\"GRIDJUDGE_MUTANT\")) : -1;\n";

std::string as_form(Site::Form form, const std::string& text) {
    switch (form) {
        case Site::Form::Statement: return "{ " + text + " }";
        case Site::Form::Condition: return "static_cast<bool>((" + text + "))";
        case Site::Form::Step: return "static_cast<void>((" + text + "))";
        default: return "(" + text + ")";
    }
}

class SchemaWriter {
public:
    SchemaWriter(const Unit& unit, const Lexemes& code, const Sites& sites, const std::vector<Edit>& edits,
                 const std::vector<std::size_t>& chosen)
        : unit_(unit), edits_(edits) {
        for (const std::size_t edit : chosen) {
            const Site& site = sites.all[edits[edit].site.value()];
            const Range bytes = code.bytes(site.range);
            choices_.try_emplace(bytes.begin, Choice{bytes, site.form}).first->second.edits.push_back(edit);
        }
    }

    // With the choices that start at `from` or later.
    std::string text(Range bytes, std::size_t from) const {
        std::string written;
        std::size_t done = bytes.begin;
        for (auto next = choices_.lower_bound(from); next != choices_.end() && next->first < bytes.end;
             next = choices_.lower_bound(done)) {
            written += unit_.text.substr(done, next->first - done) + text_of(next->second);
            done = next->second.bytes.end;
        }
        return written + unit_.text.substr(done, bytes.end - done);
    }

private:
    struct Choice {
        Range bytes;
        Site::Form form = Site::Form::Value;
        std::vector<std::size_t> edits;
    };

    std::string text_of(const Choice& choice) const {
        const bool is_statement = choice.form == Site::Form::Statement;
        std::string written;
        for (const std::size_t edit : choice.edits) {
            const std::string copy = as_form(choice.form, with_edit(unit_.text, choice.bytes, edits_[edit]));
            written += fmt::format("\n#line {} \"{}{}\"\n", edit * lines_per_edit + 1, source_marker,
                                   unit_.files.size());
            written += is_statement ? fmt::format("if (gridjudge_mutant == {}) {} else", edit, copy)
                                    : fmt::format("gridjudge_mutant == {} ? {} :", edit, copy);
        }
        written += fmt::format("\n#line 1 \"{}0\"\n", source_marker);
        written += as_form(choice.form, text(choice.bytes, choice.bytes.begin + 1));
        return is_statement ? "{" + written + "}" : "(" + written + ")";
    }

    const Unit& unit_;
    const std::vector<Edit>& edits_;
    std::map<std::size_t, Choice> choices_;  // by their first byte
};

}  // namespace

Unit schema_of(const Unit& unit, const Lexemes& code, const Sites& sites, const std::vector<Edit>& edits,
               const std::vector<std::size_t>& chosen) {
    Unit schema = unit;
    schema.text = std::string(switch_definition) +
                  SchemaWriter(unit, code, sites, edits, chosen).text({0, unit.text.size()}, 0);
    schema.files.push_back({std::string(edits_file), ""});
    return schema;
}

std::string switch_for(std::size_t edit) {
    return fmt::format("GRIDJUDGE_MUTANT={}", edit);
}

std::vector<std::size_t> edits_blamed_by(std::string_view errors) {
    std::vector<std::size_t> blamed;
    for (const std::string_view line : split_lines(errors)) {
        if (!line.starts_with(edits_file) || line.size() == edits_file.size()) continue;
        std::size_t number = 0;
        std::from_chars(line.begin() + edits_file.size() + 1, line.end(), number);
        blamed.push_back(number / lines_per_edit);
    }
    return blamed;
}

}  // namespace gridjudge::mutation
