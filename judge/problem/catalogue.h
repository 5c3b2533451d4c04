// Which problems there are and where their files lie: those of the user's workspace, and those that the judge
// shipped with. No other file spells a problem's paths.
//
// A workspace lies over a *core* problem, one that the shipped cases/core.txt lists, file by file. The other
// shipped problems, the *practice* problems, may be newer than a workspace, and must not change what it
// means. So a manifest of the workspace replaces such a problem whole. Without one, the workspace only adds
// files to it.
#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <set>

#include "base/parallel.h"
#include "problem/matching/clues.h"

namespace gridjudge {

// What the languages and the reports settle about a problem's files.
struct Conventions {
    std::vector<std::string> solution_endings;   // in lower case
    std::string support_ending;                  // of generators, validators and checkers
    std::vector<std::string> looks;              // that a manifest may give to cells
    std::vector<std::string> reference_endings;  // one for each language, the preferred one first
};

// While a checker's file holds these words, it is a skeleton and the problem has no checker.
inline constexpr std::string_view skeleton_marker = "The judge ignores this file until you delete this line.";

// A path is empty where the problem has no such file.
struct ProblemFiles {
    fs::path reference;
    fs::path generators;
    fs::path validator;
    fs::path checker;
    fs::path checker_to_write;              // without a checker: its skeleton, or where one would go
    std::vector<fs::path> include_folders;  // of those three
    std::vector<fs::path> cases;            // from both places, examples first
    fs::path regressions;                   // in the workspace; it need not exist
    fs::path statement;
};

// Where the files of a new problem go in the workspace.
struct NewProblemFiles {
    fs::path manifest;  // this and the next three share a folder
    fs::path statement;
    fs::path examples;
    fs::path checker;
    fs::path starter;
};

// One of a problem's own solutions.
struct VariantFile {
    fs::path path;
    std::string name;    // "dfs", "wrong_answer/no_up"
    std::string folder;  // empty, "brute_force", "wrong_answer", ...
    bool is_reference = false;
};

inline constexpr std::string_view brute_force_folder = "brute_force";

// Safe to share between threads.
class Catalogue {
public:
    // With an empty `root`: the nearest folder upwards that has a problem, else the current one.
    Catalogue(const fs::path& root, fs::path shipped, Conventions conventions);

    const fs::path& root() const { return root_; }
    std::vector<std::string> slugs() const;
    // In the same order. Throws Error if a manifest is broken.
    std::vector<ProblemHeading> headings() const;

    bool is_core(const std::string& slug) const { return core_.contains(slug); }
    // Whether the workspace has any file of the problem.
    bool is_in_workspace(const std::string& slug) const;
    // Whether the workspace has a manifest under the slug of a practice problem.
    bool replaces_shipped(const std::string& slug) const;

    // These two return null for an unknown problem, and throw Error if a manifest that might be its is
    // broken.
    std::shared_ptr<const Problem> by_slug(const std::string& slug) const;
    std::shared_ptr<const Problem> by_number(const std::string& number) const;
    // By slug, number, title or address, as a user typed it. The second throws Error for an unknown name too.
    std::shared_ptr<const Problem> find_by_name(const std::string& name) const;
    std::shared_ptr<const Problem> by_name(const std::string& name) const;
    // By the method that a file defines, its parameters, a marker and the file's path. The workspace's own
    // problems and the core ones win ties. Throws Error if a manifest that might have fitted is broken.
    Match by_method(const Clues& clues) const;
    // The same, as if there were no practice problems.
    Match by_method_without_practice(const Clues& clues) const;
    // "; did you mean 'x'?" if one of the names is nearly a known problem's method.
    std::string suggest_method(const std::vector<std::string>& names) const;

    ProblemFiles files(const std::string& slug) const;
    // The reference first, then the other right ones, then those in folders.
    std::vector<VariantFile> variants(const std::string& slug) const;

    NewProblemFiles new_problem(const std::string& slug, const std::string& starter_ending) const;
    // Where a new variant goes. Throws Error if the name is no variant's, or is taken and `may_exist` is
    // false.
    fs::path new_variant(const std::string& slug, std::string name, const std::string& ending,
                         bool may_exist = false) const;
    bool names_reference(const std::string& variant) const;
    // A free path beside this variant, which is never taken for a solution.
    static fs::path place_for_replaced(const fs::path& variant);

private:
    struct Index {
        struct Broken {
            std::string text;
            std::exception_ptr error;
        };

        // Throws the error of the first broken manifest that has this text.
        void require_readable(std::string_view mention = {}) const;

        std::vector<ProblemHeading> usual;     // the workspace's own and the core problems
        std::vector<ProblemHeading> practice;  // with those that the workspace replaces
        std::vector<ProblemHeading> namesakes;
        std::vector<Broken> broken;
    };

    const Index& index() const;
    bool is_practice(const std::string& slug, const fs::path& manifest,
                     const std::vector<std::string>& tags) const;
    bool gives_way(const std::string& usual_slug, const Match& usual, const Match& practice,
                   const Clues& clues) const;

    static fs::path manifest_in(const fs::path& layer, const std::string& slug);
    fs::path manifest_of(const std::string& slug) const;
    // The folders that hold a problem's files, the one that wins first.
    std::vector<fs::path> layers(const std::string& slug) const;
    // The problem's file at this relative path, else an empty path.
    fs::path find(const std::string& slug, const fs::path& relative) const;
    fs::path reference(const std::string& slug) const;
    std::vector<fs::path> case_files(const std::string& slug) const;

    fs::path root_;
    fs::path shipped_;
    bool is_one_place_ = false;  // the workspace is the shipped folder, or there is none
    std::set<std::string> core_;
    Conventions conventions_;
    Lazy<Index> index_;
    mutable std::mutex mutex_;
    mutable std::map<std::string, std::shared_ptr<const Problem>> loaded_;
};

}  // namespace gridjudge
