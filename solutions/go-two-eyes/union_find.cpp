// Idea: Benson's algorithm on a list of (chain, region) contacts, with union-find to name both.
// Cost: O(mn log mn) time for the sorting; O(mn) memory.
// Subtle: a region is vital when the chain's distinct liberties in it number all of its empty points.
#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    bool isUnconditionallyAlive(vector<vector<int>>& board, int r, int c) {
        const int n = board[0].size(), total = board.size() * n, own = board[r][c];
        const auto value = [&](int p) { return board[p / n][p % n]; };
        owner.resize(total);
        iota(owner.begin(), owner.end(), 0);
        vector<pair<int, int>> contacts;  // our stone, then a point next to it that is not ours
        for (int p = 0; p < total; ++p) {
            for (int q : {p % n > 0 ? p - 1 : -1, p - n}) {
                if (q < 0) continue;
                if ((value(p) == own) == (value(q) == own)) {
                    owner[find(p)] = find(q);
                } else {
                    contacts.push_back(value(p) == own ? pair{p, q} : pair{q, p});
                }
            }
        }
        for (auto& contact : contacts) contact.first = find(contact.first);
        sort(contacts.begin(), contacts.end());
        contacts.erase(unique(contacts.begin(), contacts.end()), contacts.end());
        const auto contactsOf = [&](int chain) {
            return ranges::equal_range(contacts, chain, {}, &pair<int, int>::first);
        };

        vector<int> gaps(total), liberties(total), eyes(total), weak;
        vector<vector<int>> vitalTo(total);
        for (int p = 0; p < total; ++p) gaps[find(p)] += value(p) == 0;
        for (int chain = 0; chain < total; ++chain) {
            if (value(chain) != own || find(chain) != chain) continue;
            for (const auto& [from, point] : contactsOf(chain)) {
                const int region = find(point);
                if (value(point) != 0 || ++liberties[region] < gaps[region]) continue;
                vitalTo[region].push_back(from);
                ++eyes[from];
            }
            for (const auto& contact : contactsOf(chain)) liberties[find(contact.second)] = 0;
            if (eyes[chain] < 2) weak.push_back(chain);
        }
        for (size_t k = 0; k < weak.size(); ++k) {
            for (const auto& contact : contactsOf(weak[k])) {
                for (int chain : exchange(vitalTo[find(contact.second)], {})) {
                    if (eyes[chain]-- == 2) weak.push_back(chain);
                }
            }
        }
        return eyes[find(r * n + c)] >= 2;
    }

private:
    vector<int> owner;

    int find(int p) {
        while (owner[p] != p) p = owner[p] = owner[owner[p]];
        return p;
    }
};
