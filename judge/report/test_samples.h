// Problems, results and a console for the tests of the reports.
#pragma once

#include "report/report.h"
#include "value/literal.h"

namespace gridjudge::samples {

class RecordingConsole : public Console {
public:
    void print(std::string_view text) override { printed += text; }
    void notice(const std::string& text) override { noticed += text + "\n"; }
    bool colour() const override { return wants_colour; }

    std::string printed;
    std::string noticed;
    bool wants_colour = false;
};

// Markup, a terminal command, a line end, a byte that is not UTF-8 and a direction override.
inline const std::string hostile =
    "<i id=\"injected\">&'\x1b[2J\n\xff" + std::string{'\xe2', '\x80', '\xae'} + "]]>";

// `manifest` is what follows the title.
inline std::shared_ptr<Problem> problem_of(const std::string& manifest, const std::string& slug = "sample") {
    return std::make_shared<Problem>(
        parse_manifest(slug, "format = 1\ntitle = \"Sample\"\n" + manifest, "problem.toml", cell_looks()));
}

inline std::shared_ptr<Problem> method_problem(const std::string& signature, const std::string& more = "") {
    return problem_of("signature = \"" + signature + "\"\nconstraints = []\n" + more);
}

inline std::shared_ptr<Problem> letters_problem() {
    return method_problem("bool hasRing(vector<vector<char>>& grid)");
}

inline std::shared_ptr<Problem> stones_problem() {
    return method_problem("bool isDead(vector<vector<int>>& board, int x, int y)",
                          R"(points = [["board", "x", "y"]]
cells = { 0 = "empty", 1 = "white stone", 2 = "black stone" })");
}

inline std::shared_ptr<Problem> counter_problem() {
    return problem_of(R"toml(constructor = "Counter(int start)"
constraints = []
[[method]]
signature = "void add(int amount)"
[[method]]
signature = "int total()"
)toml");
}

inline Result accepted(std::shared_ptr<const Problem> problem, const std::string& name = "mine.cpp") {
    Result result{.problem = std::move(problem), .solution = name, .verdict = Verdict::AC};
    result.cases = result.compared = 1204;
    result.max_ms = 3.2;
    result.peak_kib = 5120;
    result.seed = 1;
    return result;
}

// The values are literals. Without `actual` the verdict is RE.
inline Result rejected(const std::shared_ptr<const Problem>& problem, const std::string& input,
                       const std::string& expected, const std::string& actual = "") {
    Result result{problem, "mine.cpp"};
    result.verdict = actual.empty() ? Verdict::RE : Verdict::WA;
    result.cases = result.compared = 12;
    Failure& failure = result.failure.emplace();
    failure.input = parse_literal(problem->input, input);
    failure.expected = parse_literal(problem->output, expected, &failure.input);
    if (!actual.empty()) failure.actual = parse_literal(problem->output, actual, &failure.input);
    failure.origin = "ring, seed 7";
    failure.case_number = 12;
    return result;
}

// A square grid whose cell is `cell_at(row, column)`.
template <class CellAt>
Value square_grid(std::size_t size, const CellAt& cell_at) {
    Value grid;
    grid.items.resize(size);
    for (std::size_t i = 0; i < size * size; ++i)
        grid.items[i / size].cells.push_back(cell_at(i / size, i % size));
    return grid;
}

inline Timing timing_of(const std::string& generator, double ms, int size = 500) {
    const std::string side = std::to_string(size);
    return {generator, size,      side + "x" + side, static_cast<std::uint64_t>(size * size),
            ms,        ms * 0.95, ms * 1.05,         5120,
            132};
}

inline std::string report_of(const ReportOptions& options, const std::vector<Result>& results,
                             bool colour = false) {
    RecordingConsole console;
    console.wants_colour = colour;
    const auto report = open_report(options, console);
    for (const Result& result : results) report->add(result);
    report->finish();
    return console.printed;
}

}  // namespace gridjudge::samples
