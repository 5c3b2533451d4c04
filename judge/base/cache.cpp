#include "base/cache.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <ctime>
#include <vector>

#include "base/entries.h"
#include "base/error.h"
#include "base/hash.h"

namespace gridjudge {
namespace {

constexpr const char* seal_name = "seal";
constexpr const char* part_ending = ".part";

// Files above this size, which are precompiled headers, are sealed by size and time: reading them would cost
// every run more than linking does. The compiler notices other damage, and they are then rebuilt.
constexpr std::uintmax_t largest_hashed_bytes = 16 * mib;

std::string seal_of(const fs::path& folder) {
    std::vector<fs::path> files = entries_of(folder);
    std::ranges::sort(files);
    Digest digest;
    for (const fs::path& file : files) {
        if (file.filename() == seal_name) continue;
        const std::uintmax_t size = fs::file_size(file);
        digest.add(file.filename().string())
            .add(size)
            .add(static_cast<std::uint64_t>(fs::status(file).permissions()));
        if (file.extension() == part_ending) continue;
        if (size > largest_hashed_bytes) {
            digest.add(static_cast<std::uint64_t>(fs::last_write_time(file).time_since_epoch().count()));
        } else {
            digest.add(read_file(file));
        }
    }
    return digest.hex();
}

std::uintmax_t bytes_in(const fs::path& folder) {
    std::uintmax_t total = 4096;
    for (const fs::path& file : fs::is_directory(folder) ? entries_of(folder) : std::vector{folder}) {
        if (struct stat status{}; ::stat(file.c_str(), &status) == 0)
            total += static_cast<std::uintmax_t>(status.st_blocks) * 512;
    }
    return total;
}

// Empty if the path is gone or, with LOCK_NB, held by another.
Descriptor try_lock(const fs::path& path, int how) {
    Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
    return file && (::flock(file.get(), how) == 0 || errno != EWOULDBLOCK) ? std::move(file) : Descriptor();
}

bool older_than(const fs::path& path, std::chrono::seconds age) {
    std::error_code failure;
    return fs::last_write_time(path, failure) < fs::file_time_type::clock::now() - age;
}

std::string checksum_of(std::string_view bytes) {
    return fmt::format("{:016x}", hash_of(bytes));
}

// The cache's size as last measured, plus what was added since. A file keeps it, so that a judge need not
// look at thousands of files before it ends.
struct Tally {
    std::uintmax_t bytes = 0;
    std::time_t measured = 0;
};

// An older judge adds entries without counting them.
constexpr std::time_t tally_trusted_seconds = 3600;

// Returns the result, or one that was never measured if the file cannot be used.
Tally change_tally(const fs::path& cache, const std::function<void(Tally&)>& change) {
    const Descriptor file(::open((cache / "tally").c_str(), O_CREAT | O_RDWR | O_CLOEXEC, 0666));
    ::flock(file.get(), LOCK_EX);
    Tally tally;
    if (::pread(file.get(), &tally, sizeof tally, 0) != sizeof tally) tally = {};
    change(tally);
    return ::pwrite(file.get(), &tally, sizeof tally, 0) == sizeof tally ? tally : Tally{};
}

}  // namespace

void write_cache_part(const fs::path& folder, const std::string& name, std::string_view bytes) {
    AtomicFile file(folder / (name + part_ending));
    file.write(bytes);
    file.write(checksum_of(bytes));
    file.replace();
}

std::optional<std::string> read_cache_part(const fs::path& folder, const std::string& name) {
    try {
        std::string bytes = read_file(folder / (name + part_ending), 2048 * mib);
        const std::size_t size = bytes.size() - std::min(bytes.size(), checksum_of("").size());
        if (bytes.substr(size) != checksum_of({bytes.data(), size})) return std::nullopt;
        bytes.resize(size);
        return bytes;
    } catch (const Error&) {
        return std::nullopt;
    }
}

fs::path Cache::default_folder() {
    const auto variable = [](const char* name) {
        return fs::path(std::getenv(name) != nullptr ? std::getenv(name) : "");
    };
    if (!variable("JUDGE_CACHE").empty()) return variable("JUDGE_CACHE");
    if (!variable("XDG_CACHE_HOME").empty()) return variable("XDG_CACHE_HOME") / "gridjudge";
    if (!variable("HOME").empty()) return variable("HOME") / ".cache" / "gridjudge";
    return {};
}

std::uintmax_t Cache::default_limit() {
    const char* set = std::getenv("JUDGE_CACHE_MIB");
    const std::string_view text = set != nullptr && *set != '\0' ? set : "1024";
    std::uint32_t limit = 0;
    const auto [end, failure] = std::from_chars(text.begin(), text.end(), limit);
    if (failure != std::errc() || end != text.end())
        throw Error("JUDGE_CACHE_MIB must be a whole number, not '{}'", text);
    return limit * mib;
}

Cache::Cache(const fs::path& folder, std::uintmax_t limit_bytes)
    : folder_(folder.empty() ? folder : fs::absolute(folder)), limit_bytes_(limit_bytes) {}

void Cache::require_folders() const {
    folders_made_.get([&] {
        if (folder_.empty())
            throw Error("there is no home folder for the cache; set JUDGE_CACHE to a folder");
        for (const char* part : {"entries", "locks", "building"}) {
            std::error_code failure;
            fs::create_directories(folder_ / part, failure);
            if (failure)
                throw Error("cannot use {} as the cache: {}; set JUDGE_CACHE to another folder",
                            folder_.string(), failure.message());
        }
        return true;
    });
}

Cache::~Cache() {
    try {
        if (added_bytes_ > 0) tidy();
    } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): the next judge trims instead
    }
}

Cache::Entry Cache::find(const std::string& key) const {
    require_folders();
    const fs::path folder = folder_ / "entries" / key;
    Descriptor lock = try_lock(folder, LOCK_SH);
    try {
        if (!lock || read_file(folder / seal_name, 1 * mib) != seal_of(folder)) return nullptr;
    } catch (const std::runtime_error&) {
        return nullptr;
    }
    ::futimens(lock.get(), nullptr);
    return std::make_shared<CacheEntry>(CacheEntry{folder, std::move(lock)});
}

Cache::Entry Cache::get(const std::string& key, const std::function<bool(const fs::path& folder)>& make) {
    if (Entry found = find(key)) return found;

    // The lock only saves doing the work twice; the rename below is safe without it.
    const fs::path lock_path = folder_ / "locks" / key;
    const Descriptor maker(::open(lock_path.c_str(), O_CREAT | O_RDONLY | O_CLOEXEC, 0666));
    if (!maker) throw system_error("cannot write to the cache " + folder_.string());
    ::flock(maker.get(), LOCK_EX);
    if (Entry found = find(key)) return found;
    discard(key);

    const TemporaryFolder building(folder_ / "building");
    Descriptor lock = try_lock(building.path(), LOCK_SH);
    const bool made = make(building.path());
    const fs::path folder = folder_ / "entries" / key;
    std::error_code taken;
    if (made) {
        replace_file(building.path() / seal_name, seal_of(building.path()));
        fs::rename(building.path(), folder, taken);
    }
    ::unlink(lock_path.c_str());
    if (!made) return nullptr;
    if (taken) {
        if (Entry found = find(key)) return found;
        throw Error("cannot write to the cache {}: {}", folder_.string(), taken.message());
    }
    count(folder);
    if (added_bytes_ > limit_bytes_ / 8) tidy();
    return std::make_shared<CacheEntry>(CacheEntry{folder, std::move(lock)});
}

fs::path Cache::save(const std::string& name, std::string_view bytes) {
    require_folders();
    fs::path path = folder_ / "saved" / name;
    replace_file(path, bytes);
    count(path);
    return path;
}

void Cache::discard(const std::string& key) {
    std::error_code ignored;
    fs::remove_all(folder_ / "entries" / key, ignored);
}

void Cache::count(const fs::path& added) {
    const std::uintmax_t bytes = bytes_in(added);
    added_bytes_ += bytes;
    change_tally(folder_, [&](Tally& tally) { tally.bytes += bytes; });
}

void Cache::clear_leftovers() const {
    std::error_code ignored;
    for (const char* part : {"building", "locks"}) {
        for (const fs::path& path : entries_of(folder_ / part)) {
            if (older_than(path, std::chrono::seconds(10)) && try_lock(path, LOCK_EX | LOCK_NB))
                fs::remove_all(path, ignored);
        }
    }
}

void Cache::tidy() {
    added_bytes_ = 1;  // not 0, so that entries which are in use now are looked at again at the end
    clear_leftovers();
    const Tally tally = change_tally(folder_, [](Tally&) {});
    if (tally.bytes > limit_bytes_ || tally.measured < std::time(nullptr) - tally_trusted_seconds) trim();
}

std::uintmax_t Cache::trim() {
    require_folders();
    clear_leftovers();
    std::error_code ignored;
    std::vector<std::tuple<fs::file_time_type, std::uintmax_t, fs::path>> by_age;
    std::uintmax_t total = 0;
    std::vector<fs::path> stored = entries_of(folder_ / "entries");
    std::ranges::copy(entries_of(folder_ / "saved"), std::back_inserter(stored));
    for (const fs::path& folder : stored) {
        total +=
            std::get<1>(by_age.emplace_back(fs::last_write_time(folder, ignored), bytes_in(folder), folder));
    }
    std::ranges::sort(by_age);
    // A full cache gets some room, or each later judge would trim it again.
    const std::uintmax_t goal = total > limit_bytes_ ? limit_bytes_ - limit_bytes_ / 16 : total;
    for (const auto& [used, bytes, folder] : by_age) {
        if (total <= goal) break;
        if (const Descriptor unused = try_lock(folder, LOCK_EX | LOCK_NB)) {
            fs::remove_all(folder, ignored);
            total -= bytes;
        }
    }
    change_tally(folder_, [&](Tally& tally) { tally = {total, std::time(nullptr)}; });
    return total;
}

}  // namespace gridjudge
