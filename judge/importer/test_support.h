// A scratch workspace for the importer's tests.
#pragma once

#include <gmock/gmock.h>

#include "base/error.h"
#include "importer/importer.h"
#include "language/cpp/cpp.h"

namespace gridjudge::importing {

class Import : public testing::Test {
protected:
    fs::path root() const { return folder_.path() / "workspace"; }

    fs::path save(const std::string& name, std::string_view text) const {
        replace_file(folder_.path() / name, text);
        return folder_.path() / name;
    }

    Imported import_problem(const ImportRequest& request) {
        return gridjudge::import_problem(request, Catalogue(root(), "", {.support_ending = ".cpp"}),
                                         languages_);
    }

    // `code` is a class, or the signature of one method.
    Imported from_statement(const std::string& code, std::string_view statement,
                            std::vector<std::string> where = {}) {
        const std::string source =
            code.starts_with("class") ? code : "class Solution { public: " + code + " {} };";
        return import_problem({save("statement.txt", statement), save("mine.cpp", source),
                               fmt::format("problem-{}", ++imports_), std::move(where)});
    }

    // The constraints in order, with "|" in front of each method's after the first.
    static std::string rules_of(const Imported& imported) {
        std::string text;
        for (const Scope& scope : imported.problem->constraints.scopes()) {
            if (&scope != imported.problem->constraints.scopes().data()) text += "| ";
            for (const Rule& rule : scope.rules) {
                if (!text.ends_with(rule.text + "; ")) text += rule.text + "; ";
            }
        }
        return text.substr(0, text.find_last_not_of("; |") + 1);
    }

private:
    TemporaryFolder folder_;
    Cache unused_{"", 0};
    Progress progress_;
    Languages languages_{make_cpp(unused_, progress_, "", "")};
    int imports_ = 0;
};

}  // namespace gridjudge::importing
