#include "report/spool.h"

#include <fcntl.h>

#include "base/error.h"

namespace gridjudge::report {

Spool::Spool() : file_(std::tmpfile(), [](std::FILE* file) { return std::fclose(file); }) {
    if (!file_ || fcntl(fileno(file_.get()), F_SETFD, FD_CLOEXEC) != 0) {
        throw system_error("cannot create a temporary file for a report");
    }
}

void Spool::write(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), file_.get()) != text.size()) {
        throw system_error("cannot write a temporary file for a report");
    }
    empty_ = empty_ && text.empty();
}

void Spool::copy_to(AtomicFile& file) {
    std::string block(std::size_t{1} << 16, '\0');
    const bool rewound = std::fseek(file_.get(), 0, SEEK_SET) == 0;
    while (rewound && std::feof(file_.get()) == 0 && std::ferror(file_.get()) == 0) {
        file.write({block.data(), std::fread(block.data(), 1, block.size(), file_.get())});
    }
    if (!rewound || std::ferror(file_.get()) != 0)
        throw system_error("cannot read a temporary file for a report");
}

}  // namespace gridjudge::report
