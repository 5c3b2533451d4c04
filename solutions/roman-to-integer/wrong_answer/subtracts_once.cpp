// Takes the smaller symbol of a pair off once, although it has already been added.
#include <string>
#include <string_view>
using namespace std;

class Solution {
public:
    int romanToInt(string s) {
        int total = 0;
        for (int i = 0; i < (int)s.size(); i++) {
            total += value(s[i]);
            if (i > 0 && value(s[i - 1]) < value(s[i])) total -= value(s[i - 1]);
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
