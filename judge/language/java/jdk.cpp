#include "language/java/jdk.h"

#include <charconv>
#include <cstdlib>

#include "base/error.h"
#include "base/hash.h"
#include "base/text.h"
#include "process/tool.h"

namespace gridjudge::java {
namespace {

constexpr int oldest_release = 17;
constexpr const char* jdk_advice = "install default-jdk-headless, or set JAVA_HOME to a JDK";

// Empty if the folder holds no JDK.
std::string version_in(const fs::path& home) {
    std::error_code failure;
    if (!fs::exists(home / "bin/javac", failure) || !fs::is_regular_file(home / "release", failure))
        return {};
    const std::string release = read_file(home / "release", mib);
    constexpr std::string_view field = "JAVA_VERSION=\"";
    for (const std::string_view line : split_lines(release)) {
        if (line.starts_with(field))
            return std::string(line.substr(field.size(), line.rfind('"') - field.size()));
    }
    return {};
}

fs::path find_home() {
    std::error_code failure;
    if (const char* named = std::getenv("JAVA_HOME"); named != nullptr && *named != '\0') {
        if (version_in(named).empty())
            throw Error("Java solutions need a JDK, and JAVA_HOME names {}, which is none; {}", named,
                        jdk_advice);
        return fs::canonical(named, failure);
    }
    // A version manager's javac may be a script, with no JDK around it.
    for (const fs::path& folder : search_path()) {
        fs::path home = fs::canonical(folder / "javac", failure).parent_path().parent_path();
        if (!failure && !version_in(home).empty()) return home;
    }
    throw Error("Java solutions need a JDK, and none is on the PATH; {}", jdk_advice);
}

}  // namespace

std::vector<fs::path> Jdk::own_files() const {
    std::vector<fs::path> files{home};
    for (const char* name : {"lib/jvm.cfg", "conf/logging.properties", "conf/security/java.security"}) {
        if (std::error_code failure; fs::is_symlink(home / name, failure)) files.push_back(home / name);
    }
    return files;
}

Jdk find_jdk() {
    Jdk jdk{.home = find_home()};
    jdk.version = version_in(jdk.home);
    std::from_chars(jdk.version.data(), jdk.version.data() + jdk.version.size(), jdk.release);
    if (jdk.release < oldest_release) {
        throw Error("Java solutions need JDK {} or newer, and {} is {}; {}", oldest_release,
                    jdk.home.string(), jdk.version, jdk_advice);
    }
    std::error_code failure;
    const auto changed = fs::last_write_time(jdk.home / "lib/modules", failure).time_since_epoch().count();
    jdk.key = Digest().add(jdk.home.string()).add(jdk.version).add(static_cast<std::uint64_t>(changed)).hex();
    return jdk;
}

}  // namespace gridjudge::java
