#pragma once

#include <string>

namespace gridjudge {

// Hears of work in progress, from any thread. This base class ignores it.
class Progress {
public:
    virtual ~Progress() = default;

    // What is going on now; replaces the previous status.
    virtual void status(const std::string& /*text*/) {}

    // How many of several files are done.
    virtual void count(std::size_t /*done*/, std::size_t /*total*/) {}

    // A line that stays, such as the seed, or a failure that is about to be shrunk.
    virtual void notice(const std::string& /*text*/) {}
};

}  // namespace gridjudge
