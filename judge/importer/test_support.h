// A scratch workspace for the importer's tests.
#pragma once

#include <gmock/gmock.h>

#include "base/error.h"
#include "base/text.h"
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
        const Constraints& constraints = imported.problem->constraints;
        std::string text;
        for (const Scope& scope : constraints.scopes()) {
            if (&scope != constraints.scopes().data()) text += "| ";
            for (const Rule& rule : scope.rules) {
                if (!text.ends_with(rule.text + "; ")) text += rule.text + "; ";
            }
        }
        for (const std::string& rule : constraints.answer().texts()) text += rule + "; ";
        return text.substr(0, text.find_last_not_of("; |") + 1);
    }

    // Those but `known_rules`, and then "?" if anything is unchecked.
    std::string summary_of(const Imported& imported) const {
        std::string text = rules_of(imported) + "; ";
        if (!known_rules.empty()) text = replace_all(text, known_rules, "");
        return text.substr(0, text.find_last_not_of("; ") + 1) +
               (imported.problem->unchecked.empty() ? "" : "?");
    }

    std::string known_rules;

private:
    TemporaryFolder folder_;
    Cache unused_{"", 0};
    Progress progress_;
    Languages languages_{make_cpp(unused_, progress_, "", "")};
    int imports_ = 0;
};

class Bullets : public Import {
protected:
    // Each bullet with its constraints, and "?" after them if it is also listed as unchecked.
    void expect(const std::string& code, std::initializer_list<std::pair<const char*, const char*>> readings,
                std::string_view prose = "A task.") {
        for (const auto& [bullet, rules] : readings) {
            const Imported imported =
                from_statement(code, fmt::format("{}\n\nConstraints:\n- {}\n", prose, bullet));
            EXPECT_EQ(summary_of(imported), rules) << bullet;
        }
    }
};

}  // namespace gridjudge::importing
