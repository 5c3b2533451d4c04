#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"
#include "report/escape.h"
#include "report/html_bench.h"
#include "report/html_result.h"
#include "report/html_style.h"
#include "report/spool.h"
#include "report/views.h"

namespace gridjudge::report {
namespace {

std::string verdict_row(const Result& result, std::string_view id) {
    const std::string name = markup(short_label(result));
    const std::string verdict = result.skipped ? "Skipped" : verdict_words(result.verdict, result.verified());
    std::string html = fmt::format(R"(<tr class="{}"><td class="name">{} <small>{}</small>)"
                                   R"(<td class="name"><span class="badge">{}</span>)",
                                   outcome_class(result),
                                   result.skipped ? name : fmt::format(R"(<a href="#{}">{}</a>)", id, name),
                                   markup(row_note(result)), verdict);
    html += "<td>" + (result.cases > 0 ? with_commas(result.cases) : "");
    html += "<td>" + markup(row_memory(result));
    html += "<td>" + markup(row_time(result)) + R"(<td class="chart">)";
    if (result.max_ms && result.verdict == Verdict::AC) {
        html += fmt::format(R"(<div title="{}"><span class="bar scaled" style="--ms:{:.6f}"></span></div>)",
                            markup(result.slowest), *result.max_ms);
    }
    return html + "\n";
}

class HtmlView : public Report {
public:
    explicit HtmlView(const ReportOptions& options)
        : command_(options.command), many_(options.many), file_(options.html) {}

    void add(const Result& result) override {
        tally_.add(result);
        if (tables_count_ == 0 || (result.problem && (!problem_ || problem_->slug != result.problem->slug))) {
            end_table();
            begin_table(result.problem);
        }
        const std::string id = fmt::format("result-{}", tally_.judged());
        tables_.write(verdict_row(result, id));
        if (result.verdict == Verdict::AC) slowest_ms_ = std::max(slowest_ms_, result.max_ms.value_or(0));
        if (auto contender = Contender::of(result)) contenders_.push_back(std::move(*contender));
        if (result.skipped) return;
        Spool& section = !result.ok() ? failures_ : result.verdict == Verdict::AC ? accepted_ : known_wrong_;
        section.write(result_card(result, id, !many_ || &section != &accepted_ || !result.verified()));
        lone_verdict_ = verdict_phrase(result);
        lone_solution_ = result.solution;
    }

    void finish() override {
        end_table();
        const bool lone = !many_ && tally_.judged() == 1;
        file_.write(
            fmt::format("<!DOCTYPE html>\n"
                        R"(<html lang="en"><head><meta charset="utf-8">)"
                        R"(<meta name="viewport" content="width=device-width, initial-scale=1">)"
                        R"(<meta http-equiv="Content-Security-Policy" )"
                        R"(content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">)"
                        "\n<title>{1} · judge {0}</title><style>{4}{5}</style></head>\n<body>{6}<main>"
                        R"(<header class="{3}"><p><b>gridjudge</b> {0}</p><h1>{1}</h1><p>{2}</p></header>)"
                        "\n",
                        command_name(command_), lone ? lone_verdict_ : tally_.headline(),
                        markup(lone ? lone_solution_ : tally_.breakdown()),
                        tally_.is_unsure() ? "unsure"
                        : tally_.ok()      ? "good"
                                           : "bad",
                        page_style, scales_, stone_gradients));
        tables_.copy_to(file_);
        write_section("What went wrong", failures_);
        write_section("How the known-wrong solutions were caught", known_wrong_);
        write_section("What was checked", accepted_);
        file_.write("</main></body></html>\n");
        file_.replace();
    }

private:
    void begin_table(const std::shared_ptr<const Problem>& problem) {
        problem_ = problem;
        if (problem) {
            tables_.write(fmt::format("<h2>{} <small>{}</small></h2>", markup(problem_title(*problem)),
                                      markup(problem->slug)));
        }
        tables_.write(fmt::format(
            R"(<div class="panel"><table class="verdicts" id="table-{}"><tr><th class="name">solution)"
            R"(<th class="name">verdict<th>cases<th>memory<th>worst time<th>)"
            "\n",
            ++tables_count_));
    }

    // The bars' scale is known only now, so it goes into the style sheet.
    void end_table() {
        if (tables_count_ == 0) return;
        scales_ += fmt::format("#table-{}{{--slowest:{:.6f}}}", tables_count_, std::max(slowest_ms_, 1e-6));
        tables_.write("</table></div>\n");
        if (!contenders_.empty()) tables_.write(bench_html(*problem_, contenders_));
        contenders_.clear();
        slowest_ms_ = 0;
    }

    void write_section(std::string_view title, Spool& cards) {
        if (cards.empty()) return;
        file_.write(fmt::format("<h2>{}</h2>\n", title));
        cards.copy_to(file_);
    }

    Command command_;
    bool many_;
    AtomicFile file_;
    Spool tables_;
    Spool failures_;
    Spool known_wrong_;
    Spool accepted_;
    Tally tally_;
    std::string lone_verdict_;
    std::string lone_solution_;
    std::string scales_;
    std::size_t tables_count_ = 0;
    std::shared_ptr<const Problem> problem_;
    std::vector<Contender> contenders_;
    double slowest_ms_ = 0;
};

}  // namespace

std::unique_ptr<Report> html_view(const ReportOptions& options) {
    return std::make_unique<HtmlView>(options);
}

}  // namespace gridjudge::report
