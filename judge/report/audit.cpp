#include "report/audit.h"

#include <fmt/format.h>

#include <cctype>

#include "base/text.h"
#include "report/escape.h"
#include "report/json_object.h"
#include "report/text_result.h"
#include "report/views.h"
#include "report/wording.h"

namespace gridjudge::report {
namespace {

constexpr std::size_t audit_margin = 2;
constexpr std::size_t most_diff_columns = 120;  // of each part

// `[---]{+++}` cannot be read, so a change of sign takes in the word on either side.
Mutation with_readable_signs(Mutation mutation) {
    const auto is_sign = [](std::string_view text) { return text.starts_with('-') || text.starts_with('+'); };
    const auto in_word = [](unsigned char letter) {
        return std::isalnum(letter) != 0 || letter == '_' || letter > 127;
    };
    if (!is_sign(mutation.removed) && !is_sign(mutation.added)) return mutation;
    const auto word_length = [&](const auto& begin, const auto& end) -> std::size_t {
        return std::find_if_not(std::find_if(begin, end, in_word), end, in_word) - begin;
    };
    const std::size_t kept = mutation.lead.size() - word_length(mutation.lead.rbegin(), mutation.lead.rend());
    const std::size_t taken = word_length(mutation.trail.begin(), mutation.trail.end());
    for (std::string* text : {&mutation.removed, &mutation.added})
        *text = mutation.lead.substr(kept) + *text + mutation.trail.substr(0, taken);
    mutation.lead.resize(kept);
    mutation.trail.erase(0, taken);
    return mutation;
}

// As `git diff --word-diff` has it.
std::string word_diff(const Screen& screen, const Mutation& change, std::size_t most = SIZE_MAX) {
    const Mutation mutation = change.kind == "operator" ? with_readable_signs(change) : change;
    const auto shown = [&](const std::string& text) { return clipped(visible(text), most); };
    std::string text = shown(mutation.lead) + screen.bad("[-" + shown(mutation.removed) + "-]");
    if (!mutation.added.empty() && mutation.added != ";")
        text += screen.good("{+" + shown(mutation.added) + "+}");
    return text + shown(mutation.trail);
}

std::string survivor_json(const Survivor& survivor) {
    const Mutation& mutation = survivor.mutation;
    const Result& search = survivor.search;
    JsonObject object;
    object.add("variant", survivor.variant).add("file", mutation.file).add("line", mutation.line);
    object.add("kind", mutation.kind).add("diff", word_diff({}, mutation));
    object.add("before", mutation.lead + mutation.removed + mutation.trail);
    object.add("after", mutation.lead + mutation.added + mutation.trail);
    object.add("hole", survivor.is_hole()).add("cases", search.cases);
    if (!survivor.is_hole()) return object.text();
    object.add("verdict", short_name(search.verdict)).add("message", search.message);
    object.add("doubts", search.doubts).add("remarks", search.remarks);
    if (search.failure) object.splice("failure", failure_json(*search.problem, *search.failure));
    return object.text();
}

JsonObject& add_counts(JsonObject& object, const MutantCounts& counts) {
    return object.add("mutants", counts.mutants)
        .add("killed", counts.killed)
        .add("killed_by_written", counts.killed_by_written);
}

std::string audit_json(const Audit& audit) {
    JsonObject line = JsonObject::line_of_type("audit");
    add_counts(line.add("problem", audit.problem->slug).add("seed", audit.seed), audit.total());
    line.add("holes", audit.holes()).add("possible", audit.possible).add("uncompiled", audit.uncompiled);
    line.add_each("variants", audit.variants, [](const AuditedVariant& variant) {
        JsonObject object;
        return add_counts(object.add("variant", variant.name), variant.counts).text();
    });
    std::vector<std::string> survivors(audit.survivors.size());
    std::ranges::transform(audit.survivors, survivors.begin(), survivor_json);
    line.splice("survivors", json_array(survivors));
    return line.add("doubts", audit.doubts).add("remarks", audit.remarks).line();
}

Lines kill_table(const Screen& screen, const Audit& audit) {
    std::vector<Lines> rows{{screen.quiet("variant"), screen.quiet("mutants"),
                             screen.quiet("killed by written"), screen.quiet("killed by submit"),
                             screen.quiet("survivors")}};
    const auto add = [&](const std::string& name, const MutantCounts& counts) {
        rows.push_back({name, with_commas(counts.mutants), with_commas(counts.killed_by_written),
                        with_commas(counts.killed), with_commas(counts.mutants - counts.killed)});
    };
    for (const AuditedVariant& variant : audit.variants) add(visible(variant.name), variant.counts);
    if (audit.variants.size() > 1) add(screen.bold("all"), audit.total());
    return tabulate(rows, "lrrrr");
}

Lines diff_row(const Screen& screen, const Mutation& mutation) {
    return {screen.bold(
                fmt::format("{}:{}", visible(fs::path(mutation.file).filename().string()), mutation.line)),
            word_diff(screen, mutation, most_diff_columns)};
}

Lines hole_lines(Screen screen, const Survivor& hole) {
    Lines lines = tabulate({diff_row(screen, hole.mutation)}, "ll");
    Result shown = hole.search;
    shown.solution = "the mutant";
    screen.width -= std::min(screen.width, 2 * audit_margin);
    append(lines, describe_result(screen, shown), audit_margin);
    return lines;
}

Lines survivor_lines(const Screen& screen, const Audit& audit) {
    Lines lines;
    if (audit.holes() > 0) lines.push_back(screen.bold("Holes: submit accepts these, but they are wrong"));
    std::vector<Lines> rows;
    std::uint64_t cases = UINT64_MAX;
    for (const Survivor& survivor : audit.survivors) {
        if (survivor.is_hole()) {
            append_paragraph(lines, hole_lines(screen, survivor), audit_margin);
        } else {
            rows.push_back(diff_row(screen, survivor.mutation));
            cases = std::min(cases, survivor.search.cases);
        }
    }
    if (rows.empty()) return lines;
    append_paragraph(lines, {screen.bold(fmt::format("Seemingly equivalent: these pass {} too",
                                                     counted(cases, "further case")))});
    append_paragraph(lines, tabulate(rows, "ll"), audit_margin);
    return lines;
}

Lines audit_notes(const Screen& screen, const Audit& audit) {
    Lines lines;
    for (const std::string& doubt : audit.doubts)
        lines.push_back(screen.warning("unverified: ") + visible(doubt));
    std::vector<std::string> notes;
    if (audit.tried < audit.possible)
        notes.push_back(fmt::format("seed {} drew {} of {} possible mutants; --mutants {} tries them all",
                                    audit.seed, with_commas(audit.tried), with_commas(audit.possible),
                                    audit.possible));
    if (audit.uncompiled > 0)
        notes.push_back(fmt::format("left out {} that did not compile", counted(audit.uncompiled, "mutant")));
    notes.insert(notes.end(), audit.remarks.begin(), audit.remarks.end());
    for (const std::string& note : notes) {
        for (const std::string& line : visible_lines(note)) lines.push_back(screen.quiet(line));
    }
    return lines;
}

std::string audit_text(const Screen& screen, const Audit& audit) {
    const MutantCounts total = audit.total();
    Lines lines = survivor_lines(screen, audit);
    const std::string outcome = audit.holes() > 0
                                    ? screen.bad(counted(audit.holes(), "hole") + " in the tests")
                                : audit.doubts.empty() ? screen.good("No hole found")
                                                       : screen.warning("No hole found, unverified");
    append_paragraph(lines,
                     {fmt::format("{}  {}  submit kills {} of {}", screen.bold(visible(audit.problem->slug)),
                                  outcome, with_commas(total.killed), counted(total.mutants, "mutant"))});
    append_paragraph(lines, kill_table(screen, audit), audit_margin);
    append_paragraph(lines, audit_notes(screen, audit), audit_margin);
    return joined(lines);
}

}  // namespace
}  // namespace gridjudge::report

namespace gridjudge {

void report_audit(Console& console, bool json, const Audit& audit) {
    console.print(json ? report::audit_json(audit)
                       : report::audit_text({console.colour(), console.width()}, audit));
}

}  // namespace gridjudge
