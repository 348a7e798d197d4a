#include <algorithm>
#include <climits>
#include <vector>
using namespace std;

class Solution {
public:
    int calculateMinimumHP(vector<vector<int>>& dungeon) {
        m = dungeon.size();
        n = dungeon[0].size();
        best = INT_MAX;  // @start
        walk(dungeon, 0, 0, 0, INT_MAX);
        return best;  // @answer
    }

private:
    int m, n, best;

    // total: the sum of the rooms so far.
    // lowest: the least that sum has been.
    void walk(const vector<vector<int>>& dungeon,
              int r, int c, int total, int lowest) {
        total += dungeon[r][c];
        lowest = min(lowest, total);
        if (r == m - 1 && c == n - 1) {
            int need = max(1, 1 - lowest);  // @route
            best = min(best, need);  // @route
            return;
        }
        if (c + 1 < n) {
            walk(dungeon, r, c + 1, total, lowest);
        }
        if (r + 1 < m) {
            walk(dungeon, r + 1, c, total, lowest);
        }
    }
};
