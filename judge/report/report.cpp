#include "report/scene.h"
#include "report/views.h"

namespace gridjudge {
namespace {

class AllViews : public Report {
public:
    AllViews(const ReportOptions& options, Console& console) : console_(console) {
        views_.push_back(options.json ? report::json_view(console) : report::terminal_view(options, console));
        if (!options.junit.empty()) views_.push_back(report::junit_view(options));
        if (!options.html.empty()) views_.push_back(report::html_view(options));
        if (!options.repro.empty()) views_.push_back(report::repro_view(options, console));
    }

    void add(const Result& result) override {
        for (const auto& view : views_) view->add(result);
    }

    void finish() override {
        console_.status("");
        for (const auto& view : views_) view->finish();
    }

private:
    Console& console_;
    std::vector<std::unique_ptr<Report>> views_;
};

}  // namespace

std::vector<std::string> cell_looks() {
    return {"empty", std::string(report::black_stone), std::string(report::white_stone)};
}

std::unique_ptr<Report> open_report(const ReportOptions& options, Console& console) {
    return std::make_unique<AllViews>(options, console);
}

}  // namespace gridjudge
