#include "base/files.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <atomic>
#include <cerrno>

#include "base/error.h"

namespace gridjudge {
namespace {

fs::path unused_name(const fs::path& folder) {
    static std::atomic<unsigned> serial = 0;
    return folder / fmt::format(".gridjudge-{}-{}", ::getpid(), serial++);
}

void make_folders(const fs::path& folder) {
    std::error_code failure;
    fs::create_directories(folder, failure);
    if (failure) throw Error("cannot create the folder {}: {}", folder.string(), failure.message());
}

}  // namespace

std::string read_file(const fs::path& path, std::size_t limit) {
    const Descriptor file(path == "-" ? ::dup(STDIN_FILENO) : ::open(path.c_str(), O_RDONLY | O_CLOEXEC));
    struct stat status{};
    if (!file || ::fstat(file.get(), &status) != 0) throw system_error("cannot read " + path.string());
    const auto too_large = [&] {
        return Error("{} is larger than the limit of {} MiB", path.string(), limit / mib);
    };
    if (static_cast<std::size_t>(status.st_size) > limit) throw too_large();

    std::string bytes(static_cast<std::size_t>(status.st_size) + 4096, '\0');
    std::size_t size = 0;
    while (true) {
        if (size == bytes.size()) bytes.resize(std::min(size * 2, limit + 1));
        const ssize_t got = ::read(file.get(), bytes.data() + size, bytes.size() - size);
        if (got == 0) break;
        if (got < 0 && errno != EINTR) throw system_error("cannot read " + path.string());
        if (got > 0) size += static_cast<std::size_t>(got);
        if (size > limit) throw too_large();
    }
    bytes.resize(size);
    return bytes;
}

AtomicFile::AtomicFile(const fs::path& path) : path_(path) {
    std::error_code ignored;
    const fs::file_status status = fs::status(path, ignored);
    direct_ = fs::exists(status) && !fs::is_regular_file(status);
    if (direct_) {
        file_ = Descriptor(::open(path.c_str(), O_WRONLY | O_CLOEXEC));
    } else {
        if (fs::exists(status) && fs::is_symlink(path)) path_ = fs::canonical(path);
        const fs::path folder = fs::absolute(path_).parent_path();
        make_folders(folder);
        file_ = Descriptor(::open(folder.c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666));
        if (!file_) {
            temporary_ = unused_name(folder);
            file_ = Descriptor(::open(temporary_.c_str(), O_CREAT | O_TRUNC | O_WRONLY | O_CLOEXEC, 0666));
        }
        if (file_ && fs::exists(status)) ::fchmod(file_.get(), static_cast<mode_t>(status.permissions()));
    }
    if (!file_) throw system_error("cannot write " + path.string());
}

AtomicFile::~AtomicFile() {
    if (!temporary_.empty()) ::unlink(temporary_.c_str());
}

void AtomicFile::write(std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = ::write(file_.get(), bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) throw system_error("cannot write " + path_.string());
        if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
    }
}

bool AtomicFile::link_to(const fs::path& name) {
    const std::string self = fmt::format("/proc/self/fd/{}", file_.get());
    return ::linkat(AT_FDCWD, self.c_str(), AT_FDCWD, name.c_str(), AT_SYMLINK_FOLLOW) == 0;
}

void AtomicFile::replace() {
    if (direct_) return;
    if (temporary_.empty()) {
        if (link_to(path_)) return;
        temporary_ = unused_name(path_.parent_path());
        if (!link_to(temporary_)) throw system_error("cannot write " + path_.string());
    }
    if (::rename(temporary_.c_str(), path_.c_str()) != 0)
        throw system_error("cannot write " + path_.string());
}

void AtomicFile::create() {
    if (temporary_.empty() && !direct_ && link_to(path_)) return;
    if (fs::exists(fs::symlink_status(path_))) {
        throw Error("{} already exists, and the judge never overwrites it", display_path(path_));
    }
    replace();
}

void replace_file(const fs::path& path, std::string_view bytes) {
    AtomicFile file(path);
    file.write(bytes);
    file.replace();
}

void create_file(const fs::path& path, std::string_view bytes) {
    AtomicFile file(path);
    file.write(bytes);
    file.create();
}

TemporaryFolder::TemporaryFolder(const fs::path& parent) {
    make_folders(parent);
    while (::mkdir((path_ = unused_name(parent)).c_str(), 0777) != 0) {
        if (errno != EEXIST) throw system_error("cannot create a folder in " + parent.string());
    }
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

Descriptor lock_exclusively(const fs::path& path) {
    Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
    if (!file) throw system_error("cannot lock " + path.string());
    while (::flock(file.get(), LOCK_EX) != 0 && errno == EINTR) {
    }
    return file;
}

std::string display_path(const fs::path& path) {
    std::error_code failure;
    const fs::path here = fs::current_path(failure);
    if (failure || path.is_relative()) return path.string();
    const fs::path relative = path.lexically_relative(here);
    return relative.empty() || *relative.begin() == ".." ? path.string() : relative.string();
}

}  // namespace gridjudge
