// Idea: a symbol counts negatively if a greater one follows it directly, and positively otherwise.
// Cost: O(n) time; O(1) memory.
#include <string>
#include <string_view>
using namespace std;

class Solution {
public:
    int romanToInt(string s) {
        int total = 0;
        for (int i = 0; i < ssize(s); ++i) {
            const bool subtracted = i + 1 < ssize(s) && value(s[i]) < value(s[i + 1]);
            total += subtracted ? -value(s[i]) : value(s[i]);
        }
        return total;
    }

private:
    static int value(char symbol) {
        constexpr string_view symbols = "IVXLCDM";
        constexpr int values[] = {1, 5, 10, 50, 100, 500, 1000};
        return values[symbols.find(symbol)];
    }
};
