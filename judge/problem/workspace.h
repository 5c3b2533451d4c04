// Where problems and their files are: the user's workspace, laid over the problems that the judge shipped
// with.
#pragma once

#include <memory>
#include <mutex>

#include "problem/problem.h"

namespace gridjudge {

// One of a problem's own solutions.
struct VariantFile {
    fs::path path;
    std::string name;    // "dfs", "wrong_answer/no_up"
    std::string folder;  // empty, "brute_force", "wrong_answer", ...
};

// Safe to share between threads.
class Workspace {
public:
    // With an empty `root`: the nearest folder upwards that has a problem, else the current one.
    Workspace(const fs::path& root, fs::path shipped);

    const fs::path& root() const { return root_; }
    const fs::path& shipped() const { return shipped_; }

    std::vector<std::string> slugs() const;

    // By slug or LeetCode number. Throws Error for an unknown name or a broken manifest.
    std::shared_ptr<const Problem> problem(const std::string& name) const;

    // The workspace's file at this relative path, else the shipped one, else an empty path.
    fs::path find(const fs::path& relative) const;

    // From both places, examples first.
    std::vector<fs::path> case_files(const std::string& slug) const;

    // The reference first, then the other right ones, then those in folders.
    std::vector<VariantFile> variants(const std::string& slug) const;

private:
    std::vector<fs::path> layers() const;

    fs::path root_;
    fs::path shipped_;
    mutable std::mutex mutex_;
    mutable std::map<std::string, std::shared_ptr<const Problem>> loaded_;
};

// Whether the name ends like a C++ source file or header.
bool has_cpp_extension(const fs::path& path);

}  // namespace gridjudge
