// Idea: long multiplication: add each digit of `num1` times `num2` into its place in the product.
// Cost: O(m n) time; O(m + n) memory.
// Subtle: a product has m + n digits or one fewer, unless it is zero.
#include <string>
using namespace std;

class Solution {
public:
    string multiply(string num1, string num2) {
        if (num1 == "0" || num2 == "0") return "0";
        string product(num1.size() + num2.size(), '0');
        for (int i = ssize(num1) - 1; i >= 0; --i) {
            int carry = 0;
            for (int j = ssize(num2) - 1; j >= 0; --j) {
                const int sum = (num1[i] - '0') * (num2[j] - '0') + (product[i + j + 1] - '0') + carry;
                product[i + j + 1] = '0' + sum % 10;
                carry = sum / 10;
            }
            product[i] = '0' + carry;
        }
        return product[0] == '0' ? product.substr(1) : product;
    }
};
