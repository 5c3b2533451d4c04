#include "check/intake/paths.h"

#include <algorithm>
#include <charconv>

#include "base/error.h"

namespace gridjudge {
namespace {

void walk_folder(const fs::path& folder, const Languages& languages, std::vector<SolutionPath>& found) {
    std::vector<fs::path> files;
    for (auto at = fs::recursive_directory_iterator(folder, fs::directory_options::skip_permission_denied);
         at != fs::end(at); ++at) {
        const std::string name = at->path().filename();
        std::error_code ignored;
        if (name.starts_with('.') || name == "CMakeFiles" || name == "__MACOSX") {
            at.disable_recursion_pending();
        } else if (languages.kind_of(name) != FileKind::Other &&
                   (at->is_regular_file(ignored) || !at->exists(ignored))) {
            files.push_back(at->path().lexically_normal());
        }
    }
    std::ranges::sort(files);
    for (fs::path& file : files) found.push_back({.path = std::move(file), .from_folder = true});
}

SolutionPath path_of_file(const std::string& path) {
    std::error_code ignored;
    if (path == "-" || fs::exists(path, ignored)) return {.path = path};
    SolutionPath file{.path = path.substr(0, path.rfind('#'))};
    const char* end = path.data() + path.size();
    const char* digits = std::min(path.data() + file.path.native().size() + 1, end);
    if (std::from_chars(digits, end, file.selected).ptr != end || file.selected == 0 ||
        !fs::exists(file.path, ignored)) {
        throw Error("cannot read {}: there is no such file", path);
    }
    return file;
}

}  // namespace

std::vector<SolutionPath> expand_paths(const std::vector<std::string>& paths, const Languages& languages) {
    std::vector<SolutionPath> found;
    for (const std::string& path : paths) {
        if (std::error_code ignored; !fs::is_directory(path, ignored)) {
            found.push_back(path_of_file(path));
            continue;
        }
        const std::size_t before = found.size();
        walk_folder(path, languages, found);
        if (found.size() == before) throw Error("there is no {} file in {}", languages.names(), path);
    }
    return found;
}

std::vector<SolutionPath> variant_paths(const Catalogue& catalogue, const std::string& name) {
    static const std::map<std::string_view, std::optional<Verdict>> folders{
        {"", std::nullopt},
        {brute_force_folder, std::nullopt},
        {"wrong_answer", Verdict::WA},
        {"time_limit_exceeded", Verdict::TLE},
        {"run_time_error", Verdict::RE},
        {"memory_limit_exceeded", Verdict::MLE},
    };
    const std::string slug = catalogue.by_name(name)->slug;
    std::vector<SolutionPath> found;
    for (const VariantFile& file : catalogue.variants(slug)) {
        const auto folder = folders.find(file.folder);
        if (folder == folders.end()) {
            throw Error(
                "{}: the folder '{}' names no verdict; use brute_force, wrong_answer, time_limit_exceeded, "
                "memory_limit_exceeded or run_time_error",
                display_path(file.path), file.folder);
        }
        found.push_back({display_path(file.path), 0, slug, file.name, folder->second,
                         file.folder == brute_force_folder ? Pace::MayBeSlow : Pace::MustFinish,
                         file.is_reference});
    }
    return found;
}

bool are_many(const std::vector<SolutionPath>& paths) {
    return paths.size() > 1 || paths.at(0).from_folder;
}

}  // namespace gridjudge
