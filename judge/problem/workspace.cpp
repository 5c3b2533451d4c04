#include "problem/workspace.h"

#include <algorithm>
#include <array>
#include <set>

#include "base/error.h"
#include "base/text.h"

namespace gridjudge {
namespace {

std::vector<fs::path> sorted_entries(const fs::path& folder) {
    std::vector<fs::path> entries;
    std::error_code failure;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, failure)) {
        if (!entry.path().filename().string().starts_with('.')) entries.push_back(entry.path());
    }
    std::ranges::sort(entries);
    return entries;
}

bool has_manifest(const fs::path& folder) {
    std::error_code failure;
    return fs::exists(folder / "problem.toml", failure);
}

fs::path nearest_root() {
    for (fs::path folder = fs::current_path();; folder = folder.parent_path()) {
        if (std::ranges::any_of(sorted_entries(folder / "cases"), has_manifest)) return folder;
        if (folder == folder.root_path()) return fs::current_path();
    }
}

}  // namespace

bool has_cpp_extension(const fs::path& path) {
    constexpr std::array endings{".cpp", ".cc", ".cxx", ".c++", ".hpp", ".hh", ".hxx", ".h"};
    return std::ranges::find(endings, ascii_lower(path.extension().string())) != endings.end();
}

Workspace::Workspace(const fs::path& root, fs::path shipped)
    : root_(root.empty() ? nearest_root() : fs::weakly_canonical(fs::absolute(root))),
      shipped_(std::move(shipped)) {
    if (fs::exists(root_) && !fs::is_directory(root_))
        throw Error("--root {} is not a folder", root.string());
}

std::vector<fs::path> Workspace::layers() const {
    std::error_code failure;
    if (shipped_.empty() || fs::equivalent(root_ / "cases", shipped_ / "cases", failure)) return {root_};
    return {root_, shipped_};
}

std::vector<std::string> Workspace::slugs() const {
    std::set<std::string> names;
    for (const fs::path& layer : layers()) {
        for (const fs::path& folder : sorted_entries(layer / "cases")) {
            if (has_manifest(folder)) names.insert(folder.filename());
        }
    }
    return {names.begin(), names.end()};
}

std::shared_ptr<const Problem> Workspace::problem(const std::string& name) const {
    const bool plain = !name.empty() && !name.starts_with('.') && !contains(name, "/");
    if (const fs::path manifest = plain ? find(fs::path("cases") / name / "problem.toml") : "";
        !manifest.empty()) {
        const std::scoped_lock lock(mutex_);
        std::shared_ptr<const Problem>& loaded = loaded_[name];
        if (!loaded) {
            Problem read =
                parse_manifest(name, read_file(manifest, max_source_bytes), display_path(manifest));
            read.has_checker = !find(fs::path("cases") / name / "checker.cpp").empty();
            loaded = std::make_shared<Problem>(std::move(read));
        }
        return loaded;
    }
    const std::vector<std::string> names = slugs();
    if (plain && name.find_first_not_of("0123456789") == std::string::npos) {
        std::exception_ptr broken;
        for (const std::string& slug : names) {
            try {
                if (auto known = problem(slug); known->leetcode && std::to_string(*known->leetcode) == name)
                    return known;
            } catch (const Error&) {
                broken = std::current_exception();
            }
        }
        if (broken) std::rethrow_exception(broken);
    }
    const std::string suggestion = did_you_mean(name, names);
    throw Error("no problem named '{}'{}", name,
                suggestion.empty() ? "; `judge list` shows them all" : suggestion);
}

fs::path Workspace::find(const fs::path& relative) const {
    for (const fs::path& layer : layers()) {
        if (std::error_code failure; fs::exists(layer / relative, failure)) return layer / relative;
    }
    return {};
}

std::vector<fs::path> Workspace::case_files(const std::string& slug) const {
    std::vector<fs::path> files;
    for (const fs::path& layer : layers()) {
        for (const fs::path& file : sorted_entries(layer / "cases" / slug)) {
            const std::string ending = ascii_lower(file.extension().string());
            const auto same = [&](const fs::path& known) {
                return known.filename() == file.filename() && fs::file_size(known) == fs::file_size(file) &&
                       read_file(known) == read_file(file);
            };
            if ((ending == ".txt" || ending == ".jsonl") && std::ranges::none_of(files, same))
                files.push_back(file);
        }
    }
    std::ranges::stable_partition(files, [](const fs::path& file) { return file.stem() == "examples"; });
    return files;
}

std::vector<VariantFile> Workspace::variants(const std::string& slug) const {
    std::map<std::tuple<std::string, bool, std::string>, VariantFile> found;
    const auto add_folder = [&](const fs::path& path, const std::string& folder) {
        for (const fs::path& file : sorted_entries(path)) {
            const std::string stem = file.stem();
            // Headers are a variant's local includes, and `judge import` leaves an empty starter.
            if (!has_cpp_extension(file) || file.extension().string()[1] == 'h' || stem == "starter")
                continue;
            found.try_emplace(
                {folder, stem != "solution", file.filename()},
                VariantFile{file, folder.empty() ? stem : fmt::format("{}/{}", folder, stem), folder});
        }
    };
    for (const fs::path& layer : layers()) {
        add_folder(layer / "solutions" / slug, "");
        for (const fs::path& entry : sorted_entries(layer / "solutions" / slug))
            add_folder(entry, entry.filename());
    }
    std::vector<VariantFile> files;
    files.reserve(found.size());
    for (auto& entry : found) files.push_back(std::move(entry.second));
    return files;
}

}  // namespace gridjudge
