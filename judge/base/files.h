// Reading files within a limit, and writing them so that a kill at any moment leaves no partial file.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "base/descriptor.h"

namespace gridjudge {

namespace fs = std::filesystem;

inline constexpr std::size_t mib = std::size_t{1} << 20;
inline constexpr std::size_t max_source_bytes = 1 * mib;
inline constexpr std::size_t max_case_file_bytes = 256 * mib;

// The bytes of a file; "-" is standard input. Throws Error for an unreadable file or one above `limit`.
std::string read_file(const fs::path& path, std::size_t limit = max_case_file_bytes);

// A file that has no name until it is complete. Folders on the way to it are created. A path that names a
// device or a pipe, such as /dev/stdout, is written directly.
class AtomicFile {
public:
    explicit AtomicFile(const fs::path& path);
    AtomicFile(const AtomicFile&) = delete;
    AtomicFile& operator=(const AtomicFile&) = delete;
    ~AtomicFile();

    void write(std::string_view bytes);
    void replace();
    // Throws Error if the path exists.
    void create();

private:
    bool link_to(const fs::path& name);

    fs::path path_;
    fs::path temporary_;  // where the file system has no unnamed files
    Descriptor file_;
    bool direct_ = false;
};

void replace_file(const fs::path& path, std::string_view bytes);
// Throws Error if the path exists.
void create_file(const fs::path& path, std::string_view bytes);

// A folder that is removed with its contents, unless it was renamed first.
class TemporaryFolder {
public:
    explicit TemporaryFolder(const fs::path& parent = fs::temp_directory_path());
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder();

    const fs::path& path() const { return path_; }

private:
    fs::path path_;
};

// Holds an exclusive lock on a file or folder until it is closed; waits for other holders.
Descriptor lock_exclusively(const fs::path& path);

// The path as a person would type it here: relative if it is below the current folder.
std::string display_path(const fs::path& path);

}  // namespace gridjudge
