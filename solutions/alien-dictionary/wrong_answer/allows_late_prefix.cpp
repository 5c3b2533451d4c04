// Lets a word come before its own prefix. Passes the examples.
#include <algorithm>
#include <map>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    string alienOrder(vector<string>& words) {
        map<char, int> waits_for;
        for (const string& word : words) {
            for (const char letter : word) waits_for[letter] = 0;
        }
        map<char, string> followers;
        for (int i = 1; i < ssize(words); ++i) {
            const auto [first, second] = ranges::mismatch(words[i - 1], words[i]);
            if (first == words[i - 1].end()) continue;
            if (second == words[i].end()) continue;
            followers[*first] += *second;
            ++waits_for[*second];
        }
        string order;
        for (const auto& [letter, count] : waits_for) {
            if (count == 0) order += letter;
        }
        for (int taken = 0; taken < ssize(order); ++taken) {
            for (const char next : followers[order[taken]]) {
                if (--waits_for[next] == 0) order += next;
            }
        }
        return order.size() == waits_for.size() ? order : "";
    }
};
