// Idea: take the thirteen symbols and pairs off the front, the greatest first.
// Cost: O(n) time; O(1) memory.
#include <string>
#include <string_view>
#include <utility>
using namespace std;

class Solution {
public:
    int romanToInt(const string& s) {
        static constexpr pair<string_view, int> parts[] = {
            {"M", 1000}, {"CM", 900}, {"D", 500}, {"CD", 400}, {"C", 100}, {"XC", 90}, {"L", 50},
            {"XL", 40},  {"X", 10},   {"IX", 9},  {"V", 5},    {"IV", 4},  {"I", 1}};
        string_view rest = s;
        int total = 0;
        for (const auto& [text, value] : parts) {
            for (; rest.starts_with(text); rest.remove_prefix(text.size())) total += value;
        }
        return total;
    }
};
