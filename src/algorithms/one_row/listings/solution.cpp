#include <algorithm>
#include <climits>
#include <vector>
using namespace std;

class Solution {
public:
    int calculateMinimumHP(vector<vector<int>>& dungeon) {
        int m = dungeon.size(), n = dungeon[0].size();
        // Walls on all sides, except an exit below
        // the princess. The exit needs 1 health.
        vector<int> row(n + 1, INT_MAX);  // @make
        row[n - 1] = 1;  // @make

        for (int r = m - 1; r >= 0; r--) {
            for (int c = n - 1; c >= 0; c--) {
                // row[c] is still the room below.
                int after = min(row[c], row[c + 1]);  // @fill
                row[c] = max(1, after - dungeon[r][c]);  // @fill
            }
        }

        return row[0];  // @answer
    }
};
