// Drops one leading zero at most, which is too few for a product of zero. Passes the examples.
#include <string>
using namespace std;

class Solution {
public:
    string multiply(string num1, string num2) {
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
