#include "problem/catalogue.h"

#include <algorithm>
#include <set>

#include "base/error.h"
#include "base/text.h"

namespace gridjudge {
namespace {

constexpr const char* manifest_name = "problem.toml";
constexpr const char* statement_name = "statement.md";
constexpr const char* reference_name = "solution";
constexpr const char* starter_name = "starter";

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
    return fs::exists(folder / manifest_name, failure);
}

// A file that cannot be read is left for its build to complain of.
bool is_skeleton(const fs::path& checker) {
    try {
        return contains(read_file(checker, max_source_bytes), skeleton_marker);
    } catch (const Error&) {
        return false;
    }
}

fs::path nearest_root() {
    for (fs::path folder = fs::current_path();; folder = folder.parent_path()) {
        if (std::ranges::any_of(sorted_entries(folder / "cases"), has_manifest)) return folder;
        if (folder == folder.root_path()) return fs::current_path();
    }
}

}  // namespace

Catalogue::Catalogue(const fs::path& root, fs::path shipped, Conventions conventions)
    : root_(root.empty() ? nearest_root() : fs::weakly_canonical(fs::absolute(root))),
      shipped_(std::move(shipped)),
      conventions_(std::move(conventions)) {
    if (fs::exists(root_) && !fs::is_directory(root_))
        throw Error("--root {} is not a folder", root.string());
    std::error_code failure;
    is_one_place_ = shipped_.empty() || fs::equivalent(root_ / "cases", shipped_ / "cases", failure);
    if (const fs::path list = shipped_ / "cases" / "core.txt";
        !shipped_.empty() && fs::exists(list, failure)) {
        const std::string text = read_file(list, max_source_bytes);
        for (const std::string_view line : split_lines(text)) {
            if (!line.starts_with('#')) core_.emplace(trim(line));
        }
    }
}

std::vector<std::string> Catalogue::slugs() const {
    std::set<std::string> names;
    for (const fs::path& layer : is_one_place_ ? std::vector{root_} : std::vector{root_, shipped_}) {
        for (const fs::path& folder : sorted_entries(layer / "cases")) {
            if (has_manifest(folder)) names.insert(folder.filename());
        }
    }
    return {names.begin(), names.end()};
}

bool Catalogue::is_in_workspace(const std::string& slug) const {
    std::error_code failure;
    return fs::exists(root_ / "cases" / slug, failure) || fs::exists(root_ / "solutions" / slug, failure) ||
           fs::exists(root_ / "generators" / (slug + conventions_.support_ending), failure);
}

bool Catalogue::replaces_shipped(const std::string& slug) const {
    return !is_one_place_ && !is_core(slug) && has_manifest(root_ / "cases" / slug) &&
           has_manifest(shipped_ / "cases" / slug);
}

fs::path Catalogue::manifest_in(const fs::path& layer, const std::string& slug) {
    return layer / "cases" / slug / manifest_name;
}

fs::path Catalogue::manifest_of(const std::string& slug) const {
    return find(slug, manifest_in({}, slug));
}

std::vector<fs::path> Catalogue::layers(const std::string& slug) const {
    if (is_one_place_) return {root_};
    if (is_core(slug)) return {root_, shipped_};
    if (has_manifest(root_ / "cases" / slug)) return {root_};
    // Many people keep their attempts as solutions/two-sum/solution.cpp, and do not mean one as the
    // reference.
    return {shipped_, root_};
}

fs::path Catalogue::find(const std::string& slug, const fs::path& relative) const {
    for (const fs::path& layer : layers(slug)) {
        if (std::error_code failure; fs::exists(layer / relative, failure)) return layer / relative;
    }
    return {};
}

fs::path Catalogue::reference(const std::string& slug) const {
    for (const std::string& ending : conventions_.reference_endings) {
        if (fs::path file = find(slug, fs::path("solutions") / slug / (reference_name + ending));
            !file.empty())
            return file;
    }
    return {};
}

std::vector<fs::path> Catalogue::case_files(const std::string& slug) const {
    std::vector<fs::path> files;
    for (const fs::path& layer : layers(slug)) {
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

ProblemFiles Catalogue::files(const std::string& slug) const {
    const fs::path cases = fs::path("cases") / slug;
    const std::string& support = conventions_.support_ending;
    const fs::path checker = find(slug, cases / ("checker" + support));
    const bool written = !checker.empty() && !is_skeleton(checker);
    const fs::path to_write = checker.empty() ? root_ / cases / ("checker" + support) : checker;
    std::vector include_folders{root_ / "generators", shipped_ / "generators"};
    if (layers(slug).front() != root_) std::ranges::reverse(include_folders);
    return {.reference = reference(slug),
            .generators = find(slug, fs::path("generators") / (slug + support)),
            .validator = find(slug, cases / ("validator" + support)),
            .checker = written ? checker : fs::path(),
            .checker_to_write = written ? fs::path() : to_write,
            .include_folders = std::move(include_folders),
            .cases = case_files(slug),
            .regressions = root_ / cases / "regressions.txt",
            .statement = find(slug, cases / statement_name)};
}

std::vector<VariantFile> Catalogue::variants(const std::string& slug) const {
    std::map<std::tuple<std::string, bool, std::string, bool>, VariantFile> found;
    const fs::path the_reference = reference(slug);
    const auto add_folder = [&](const fs::path& layer, const std::string& folder) {
        // A file of the workspace that cannot replace a shipped one stands beside it.
        const bool is_added = layer == root_ && layers(slug).front() != root_;
        for (const fs::path& file : sorted_entries(layer / "solutions" / slug / folder)) {
            const std::string stem = file.stem();
            const bool is_solution =
                std::ranges::count(conventions_.solution_endings, ascii_lower(file.extension().string())) > 0;
            if (!is_solution || stem == starter_name) continue;
            found.try_emplace({folder, stem != reference_name, file.filename(), is_added},
                              VariantFile{file, folder.empty() ? stem : fmt::format("{}/{}", folder, stem),
                                          folder, file == the_reference});
        }
    };
    for (const fs::path& layer : layers(slug)) {
        add_folder(layer, "");
        for (const fs::path& entry : sorted_entries(layer / "solutions" / slug))
            add_folder(layer, entry.filename());
    }
    std::vector<VariantFile> files;
    files.reserve(found.size());
    std::set<std::string> names;
    for (auto& [key, file] : found) {
        // Of dfs.cpp and dfs.py, the second is named with its ending.
        if (!names.insert(file.name).second) file.name += fs::path(std::get<2>(key)).extension();
        files.push_back(std::move(file));
    }
    return files;
}

NewProblemFiles Catalogue::new_problem(const std::string& slug, const std::string& starter_ending) const {
    const fs::path folder = root_ / "cases" / slug;
    return {folder / manifest_name, folder / statement_name, folder / "examples.txt",
            folder / ("checker" + conventions_.support_ending),
            root_ / "solutions" / slug / (starter_name + starter_ending)};
}

fs::path Catalogue::new_variant(const std::string& slug, std::string name, const std::string& ending,
                                bool may_exist) const {
    if (name.ends_with(ending)) name.resize(name.size() - ending.size());
    const std::string folder = fmt::format("{}/", brute_force_folder);
    const std::string stem = name.substr(name.starts_with(folder) ? folder.size() : 0);
    if (stem.empty() || stem.starts_with('.') || contains(stem, "/") || stem == starter_name)
        throw Error("--save takes a plain name such as union_find, not '{}'", name);
    const fs::path relative = fs::path("solutions") / slug / (name + ending);
    if (const fs::path top = layers(slug).front();
        top != root_ && (name == reference_name || fs::exists(top / relative))) {
        throw Error("{} ships with a solution named '{}', which cannot be replaced; choose another name",
                    slug, name);
    }
    if (const fs::path present = reference(slug);
        name == reference_name && !present.empty() && present.extension() != ending) {
        throw Error("the reference is {}, in another language; move it aside first, or choose another name",
                    display_path(present));
    }
    if (const fs::path taken = find(slug, relative); !taken.empty() && !may_exist)
        throw Error("{} already exists; choose another name, or add --replace, which keeps the old file",
                    display_path(taken));
    return root_ / relative;
}

bool Catalogue::names_reference(const std::string& variant) const {
    const auto is_its_file = [&](const std::string& ending) { return variant == reference_name + ending; };
    return variant == reference_name || std::ranges::any_of(conventions_.reference_endings, is_its_file);
}

fs::path Catalogue::place_for_replaced(const fs::path& variant) {
    for (int number = 1;; ++number) {
        fs::path place = fmt::format("{}.{}.old", variant.string(), number);
        if (!fs::exists(fs::symlink_status(place))) return place;
    }
}

}  // namespace gridjudge
