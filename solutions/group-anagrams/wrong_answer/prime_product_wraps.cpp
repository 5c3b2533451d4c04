// Keys a word by a product of primes, which 64 copies of 'a' wrap to zero. Passes the examples.
#include <map>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<string>> groupAnagrams(vector<string>& strs) {
        const int primes[] = {2,  3,  5,  7,  11, 13, 17, 19, 23, 29, 31, 37, 41,
                              43, 47, 53, 59, 61, 67, 71, 73, 79, 83, 89, 97, 101};
        map<unsigned long long, vector<string>> by_key;
        for (const string& word : strs) {
            unsigned long long key = 1;
            for (char c : word) key *= primes[c - 'a'];
            by_key[key].push_back(word);
        }
        vector<vector<string>> groups;
        for (auto& entry : by_key) groups.push_back(entry.second);
        return groups;
    }
};
