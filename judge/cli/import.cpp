#include "base/error.h"
#include "cli/environment.h"
#include "importer/importer.h"

namespace gridjudge {
namespace {

int make_problem(const Options& options, ImportRequest request, Console& console) {
    const Environment environment(options, console);
    request.constraints = options.changes.where;
    const Imported imported = import_problem(request, environment.catalogue, environment.languages);
    // With --from, the user has written the solution already.
    report_import(console, options.report.json,
                  {{.problem = imported.problem, .written_cases = imported.examples},
                   imported.files,
                   request.from.empty() ? imported.starter : request.from,
                   imported.notes});
    return 0;
}

}  // namespace

void add_import(CLI::App& program, Options& options, Action& chosen) {
    const auto request = std::make_shared<ImportRequest>();
    CommandLine(program, options, "import", "Add a problem from a saved LeetCode record or statement",
                "  judge import two-sum.json\n"
                "  judge import two-sum.html --from mine.cpp")
        .arguments("FILE", 1, 1, "An API record, or a statement as HTML or pasted text")
        .path("--from", "FILE", request->from, "A solution file that gives the signature")
        .text("--name", "SLUG", "The problem's name (default: from the record or the file)",
              [request](const std::string& name) { request->name = name; })
        .text("--lang", "LANG",
              "The starter's language: cpp, python or java (default: that of --from, else cpp)",
              [request](const std::string& tag) { request->language = tag; })
        .where()
        .root()
        .json()
        .runs(chosen, [&options, request](Console& console) {
            request->file = options.paths[0];
            return make_problem(options, *request, console);
        });
}

void add_new(CLI::App& program, Options& options, Action& chosen) {
    const auto request = std::make_shared<ImportRequest>();
    CommandLine(program, options, "new", "Add a problem from a solution file",
                "  judge new max-subarray --from mine.cpp --where '1 <= nums.length <= 10^5'")
        .arguments("NAME", 1, 1, "The problem's slug")
        .path("--from", "FILE", request->from, "The solution file that gives the signature")
        .where()
        .root()
        .json()
        .runs(chosen, [&options, request](Console& console) {
            if (request->from.empty())
                throw Error("`judge new` takes the signature from a solution file; name it with --from");
            request->name = options.paths[0];
            return make_problem(options, *request, console);
        });
}

}  // namespace gridjudge
