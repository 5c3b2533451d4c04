// A row in a table of wrong solutions.
#pragma once

#include <ostream>
#include <string>

namespace gridjudge::tests {

// A problem's right solution with one piece of text replaced.
struct Mistake {
    std::string problem, right, wrong;
    std::string words;  // that the judge must say of it
    std::string input;  // the shrunk one, where only one is smallest and the test asks

    friend std::ostream& operator<<(std::ostream& out, const Mistake& mistake) {
        return out << mistake.wrong;
    }
};

}  // namespace gridjudge::tests
