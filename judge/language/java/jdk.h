// The installed Java Development Kit.
#pragma once

#include <string>
#include <vector>

#include "base/files.h"

namespace gridjudge::java {

struct Jdk {
    fs::path home;
    std::string version;  // "17.0.15"
    int release = 0;      // 17
    std::string key;      // changes when it is updated

    fs::path program(std::string_view name) const { return home / "bin" / name; }
    // Its folder, and the settings that a distribution keeps elsewhere and links to.
    std::vector<fs::path> own_files() const;
};

// That of $JAVA_HOME, else that of the first javac on the PATH. Throws Error if there is none that will do.
Jdk find_jdk();

}  // namespace gridjudge::java
