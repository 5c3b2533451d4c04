#pragma once

#include <cstdio>
#include <memory>

#include "base/files.h"

namespace gridjudge::report {

// Text that waits in an unnamed file until the totals that come before it are known.
class Spool {
public:
    Spool();

    void write(std::string_view text);
    void copy_to(AtomicFile& file);
    bool empty() const { return empty_; }

private:
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
    bool empty_ = true;
};

}  // namespace gridjudge::report
