// Build products by the digest of everything that went into them. Any number of judges may share one cache:
// an entry is made in a temporary folder, sealed with its files' digests and renamed into place.
#pragma once

#include <atomic>
#include <functional>
#include <memory>

#include "base/files.h"
#include "base/parallel.h"

namespace gridjudge {

// A folder of the cache, which is not evicted while this is held.
struct CacheEntry {
    fs::path folder;
    Descriptor shared_lock;
};

// A part of an entry that is checked when it is read, and not whenever the entry is found, so that it is read
// once and only by those who need it. `folder` is the entry's.
void write_cache_part(const fs::path& folder, const std::string& name, std::string_view bytes);
// Nothing if it is damaged.
std::optional<std::string> read_cache_part(const fs::path& folder, const std::string& name);

class Cache {
public:
    using Entry = std::shared_ptr<const CacheEntry>;

    // $JUDGE_CACHE, else $XDG_CACHE_HOME/gridjudge, else ~/.cache/gridjudge; empty if there is no home.
    static fs::path default_folder();
    // $JUDGE_CACHE_MIB, else 1 GiB.
    static std::uintmax_t default_limit();

    // Nothing is touched before the first use, which throws Error if the folder cannot be made.
    Cache(const fs::path& folder, std::uintmax_t limit_bytes);
    Cache(const Cache&) = delete;
    Cache& operator=(const Cache&) = delete;
    ~Cache();

    // The entry for `key`. If it is missing or damaged, `make` fills an empty folder; if that returns false,
    // nothing is stored and the result is null.
    Entry get(const std::string& key, const std::function<bool(const fs::path& folder)>& make);

    // Null if it is missing or damaged.
    Entry find(const std::string& key) const;

    // Saves a file for the user, such as a counterexample, and returns its path. It is evicted like an entry.
    fs::path save(const std::string& name, std::string_view bytes);

    void discard(const std::string& key);

    // Removes what killed judges left behind, evicts the least recently used entries until the cache is
    // within its limit, and returns the size that remains. A cache that was added to does this by itself.
    std::uintmax_t trim();

    const fs::path& folder() const { return folder_; }
    std::uintmax_t limit_bytes() const { return limit_bytes_; }

private:
    void require_folders() const;
    void count(const fs::path& added);
    void clear_leftovers() const;
    void tidy();

    fs::path folder_;
    std::uintmax_t limit_bytes_;
    Lazy<bool> folders_made_;
    std::atomic<std::uintmax_t> added_bytes_ = 0;  // since the last tidy()
};

}  // namespace gridjudge
