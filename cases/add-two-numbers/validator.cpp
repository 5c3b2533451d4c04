// Neither number has a leading zero.
#include <gridjudge/v1.h>

bool validate(const gridjudge::v1::List& l1, const gridjudge::v1::List& l2) {
    const auto is_number = [](const std::vector<int>& digits) {
        return digits.size() == 1 || digits.back() != 0;
    };
    return is_number(l1.values) && is_number(l2.values);
}
