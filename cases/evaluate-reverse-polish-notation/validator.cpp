// The tokens are one expression, with no division by zero and no value beyond 32 bits.
#include <gridjudge/v1.h>

#include <utility>

bool validate(const std::vector<std::string>& tokens) {
    std::vector<long long> values;
    for (const std::string& token : tokens) {
        if (token != "+" && token != "-" && token != "*" && token != "/") {
            values.push_back(std::stoi(token));
            continue;
        }
        if (values.size() < 2) return false;
        const long long right = values.back();
        values.pop_back();
        long long& left = values.back();
        if (token == "/" && right == 0) return false;
        switch (token[0]) {
            case '+': left += right; break;
            case '-': left -= right; break;
            case '*': left *= right; break;
            default: left /= right;
        }
        if (!std::in_range<int>(left)) return false;
    }
    return values.size() == 1;
}
