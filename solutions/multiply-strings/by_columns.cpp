// Idea: sum the digit products of each column, and carry once at the end.
// Cost: O(m n) time; O(m + n) memory.
#include <algorithm>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    string multiply(string num1, string num2) {
        ranges::reverse(num1);
        ranges::reverse(num2);
        vector<int> columns(num1.size() + num2.size());
        for (int i = 0; i < ssize(num1); ++i) {
            for (int j = 0; j < ssize(num2); ++j) columns[i + j] += (num1[i] - '0') * (num2[j] - '0');
        }
        string product;
        int carry = 0;
        for (const int column : columns) {
            carry += column;
            product += static_cast<char>('0' + carry % 10);
            carry /= 10;
        }
        while (product.size() > 1 && product.back() == '0') product.pop_back();
        ranges::reverse(product);
        return product;
    }
};
