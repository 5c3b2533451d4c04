#include "cli/watch.h"

#include <sys/stat.h>

#include <thread>

#include "base/error.h"
#include "base/hash.h"
#include "check/jobs.h"

namespace gridjudge {
namespace {

constexpr std::chrono::milliseconds look_interval{100};

// Looking by name, rather than holding the file open or asking inotify, also sees editors that save by
// renaming, and works on network and shared folders. Empty while a file is missing.
std::string state_of_files(const Options& options, const fs::path& also) {
    Digest digest;
    const auto add = [&](const fs::path& path) {
        struct stat status{};
        ::stat(path.c_str(), &status);
        digest.add(fmt::format("{} {} {} {}.{}", path.string(), status.st_ino, status.st_size,
                               status.st_mtim.tv_sec, status.st_mtim.tv_nsec));
    };
    try {
        for (const Job& job : jobs_for_paths(options.paths)) {
            add(job.path);
            if (job.from_folder) continue;
            // Its local includes are most likely the headers beside it.
            for (const fs::directory_entry& entry :
                 fs::directory_iterator(fs::absolute(job.path).parent_path())) {
                if (has_cpp_extension(entry.path()) && entry.path().extension().string()[1] == 'h')
                    add(entry.path());
            }
        }
    } catch (const std::runtime_error&) {
        return "";
    }
    add(also);
    add(options.settings.against);
    return digest.hex();
}

}  // namespace

int repeat_on_change(const Options& options, const fs::path& also, Console& console,
                     const std::function<int()>& judge_once) {
    if (!options.watch) return judge_once();
    if (also == "-" || options.paths.front() == "-")
        throw Error("--watch needs files; standard input can be read only once");
    jobs_for_paths(options.paths);
    while (true) {
        const std::string judged = state_of_files(options, also);
        try {
            judge_once();
        } catch (const Error& error) {
            report_error(console, options.report.json, error.what());
        }
        console.notice("watching for changes; Ctrl-C stops");
        // A change counts once it has stood still, since saving may take several steps.
        for (std::string seen = judged, now;
             (now = state_of_files(options, also)).empty() || now == judged || now != seen; seen = now) {
            std::this_thread::sleep_for(look_interval);
        }
    }
}

}  // namespace gridjudge
