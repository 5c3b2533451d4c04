#include "check/jobs.h"

#include <algorithm>
#include <charconv>

#include "base/error.h"
#include "base/text.h"

namespace gridjudge {
namespace {

void walk_folder(const fs::path& folder, std::vector<Job>& jobs) {
    std::vector<fs::path> files;
    for (auto at = fs::recursive_directory_iterator(folder, fs::directory_options::skip_permission_denied);
         at != fs::end(at); ++at) {
        const std::string name = at->path().filename();
        std::error_code ignored;
        if (name.starts_with('.') || name == "CMakeFiles" || name == "__MACOSX") {
            at.disable_recursion_pending();
        } else if ((has_cpp_extension(name) || ascii_lower(name).ends_with(".md")) &&
                   (at->is_regular_file(ignored) || !at->exists(ignored))) {
            files.push_back(at->path().lexically_normal());
        }
    }
    std::ranges::sort(files);
    for (fs::path& file : files) jobs.push_back({.path = std::move(file), .from_folder = true});
}

Job job_for_file(const std::string& path) {
    std::error_code ignored;
    if (path == "-" || fs::exists(path, ignored)) return {.path = path};
    Job job{.path = path.substr(0, path.rfind('#'))};
    const char* end = path.data() + path.size();
    const char* digits = std::min(path.data() + job.path.native().size() + 1, end);
    if (std::from_chars(digits, end, job.selected).ptr != end || job.selected == 0 ||
        !fs::exists(job.path, ignored)) {
        throw Error("cannot read {}: there is no such file", path);
    }
    return job;
}

}  // namespace

std::vector<Job> jobs_for_paths(const std::vector<std::string>& paths) {
    std::vector<Job> jobs;
    for (const std::string& path : paths) {
        if (std::error_code ignored; !fs::is_directory(path, ignored)) {
            jobs.push_back(job_for_file(path));
            continue;
        }
        const std::size_t before = jobs.size();
        walk_folder(path, jobs);
        if (jobs.size() == before) throw Error("there is no C++ file in {}", path);
    }
    return jobs;
}

std::vector<Job> jobs_for_problem(const Workspace& workspace, const std::string& name) {
    static const std::map<std::string, std::optional<Verdict>> folders{
        {"", std::nullopt},
        {"brute_force", std::nullopt},
        {"wrong_answer", Verdict::WA},
        {"time_limit_exceeded", Verdict::TLE},
        {"run_time_error", Verdict::RE},
        {"memory_limit_exceeded", Verdict::MLE},
    };
    const std::string slug = workspace.problem(name)->slug;
    std::vector<Job> jobs;
    for (const VariantFile& file : workspace.variants(slug)) {
        const auto folder = folders.find(file.folder);
        if (folder == folders.end()) {
            throw Error(
                "{}: the folder '{}' names no verdict; use brute_force, wrong_answer, time_limit_exceeded, "
                "memory_limit_exceeded or run_time_error",
                display_path(file.path), file.folder);
        }
        jobs.push_back(
            {display_path(file.path), 0, slug, file.name, folder->second, file.folder == "brute_force"});
    }
    return jobs;
}

}  // namespace gridjudge
