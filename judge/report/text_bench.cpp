#include "report/text_bench.h"

#include <algorithm>

#include "base/text.h"
#include "report/escape.h"

namespace gridjudge::report {
namespace {

// Two names and the figures. A lone solution has nothing to be compared with, so it needs no name or ratio.
Lines bench_row(std::string first, std::string name, const Lines& cells, bool alone) {
    Lines row{std::move(first), alone ? "" : std::move(name)};
    row.insert(row.end(), cells.begin(), cells.end() - (alone ? 1 : 0));
    return row;
}

Lines timing_table(const Screen& screen, const Problem& problem, const std::vector<Contender>& contenders) {
    const std::vector<Standing> worst = worst_cases(contenders);
    if (worst.empty()) return {};
    const bool alone = worst.size() == 1;
    Lines titles = bench_row("input", "solution", figure_titles(problem), alone);
    for (std::string& title : titles) title = screen.quiet(title);

    std::vector<Lines> rows{titles};
    for (const Heat& heat : heats(contenders)) {
        if (!alone && rows.size() > 1) rows.emplace_back();
        for (const Standing& standing : heat.standings) {
            const bool first = &standing == heat.standings.data();
            rows.push_back(bench_row(first ? visible(heat.input) : "", visible(standing.name),
                                     figures(standing), alone));
        }
    }
    rows.emplace_back();
    rows.push_back({screen.bold(alone ? "Worst case" : "Worst case of each")});
    for (const Standing& standing : worst) {
        Lines cells = figures(standing);
        cells.front() = screen.bold(cells.front());
        rows.push_back(bench_row(visible(input_name(standing.timing)), screen.bold(visible(standing.name)),
                                 cells, alone));
    }
    Lines lines = tabulate(rows, "llrrrrrr");
    Lines notes;
    for (const std::string& tie : describe_ties(worst)) notes.push_back(visible(tie));
    notes.push_back(screen.quiet(std::string("spread is half the gap between the quartiles") +
                                 (alone ? "" : "; ≈ marks a time that cannot be told from the one above")));
    append_paragraph(lines, notes);
    return lines;
}

Lines growth_table(const Screen& screen, const Growth& growth) {
    std::vector<Lines> rows;
    const Timing* previous = nullptr;
    for (const Timing& point : growth.points) {
        const bool comparable = previous != nullptr && previous->median_ms > 0 && !point.timed_out;
        rows.push_back(
            {point.shape.empty() ? "size " + with_commas(point.size) : visible(point.shape),
             median_text(point),
             comparable ? screen.quiet("x" + format_figure(point.median_ms / previous->median_ms)) : ""});
        previous = &point;
    }
    return tabulate(rows, "rrl");
}

}  // namespace

Lines describe_bench(const Screen& screen, const Problem& problem, const std::vector<Contender>& contenders) {
    Lines lines = timing_table(screen, problem, contenders);
    for (const Contender& contender : contenders) {
        const std::string name = visible(contender.name);
        if (contender.growth) {
            append_paragraph(lines, {screen.bold("Growth of " + name) + "  " +
                                     visible(describe_growth(*contender.growth))});
            append(lines, growth_table(screen, *contender.growth), 2);
        }
        if (contender.search) {
            append_paragraph(lines, {screen.bold("Search for a slower input for " + name)});
            std::vector<Lines> rows;
            for (const Fact& fact : describe_search(*contender.search)) {
                rows.push_back({screen.quiet(fact.label), visible(fact.text)});
            }
            append(lines, tabulate(rows, "ll"), 2);
        }
    }
    return lines;
}

}  // namespace gridjudge::report
