class Solution {
public:
    int calculateMinimumHP(vector<vector<int>>& dungeon) {
        m = dungeon.size();
        n = dungeon[0].size();

        // high survives the worst demon in every room.
        int damage = 0;  // @bounds
        for (const auto& row : dungeon)  // @bounds
            for (int room : row)  // @bounds
                damage = max(damage, -room);  // @bounds
        int low = 1, high = 1 + (m + n - 1) * damage;  // @bounds

        while (low < high) {
            int guess = (low + high) / 2;  // @guess
            if (survives(dungeon, guess)) {
                high = guess;  // @enough
            } else {
                low = guess + 1;  // @short
            }
        }
        return low;  // @answer
    }

private:
    int m, n;

    bool survives(const vector<vector<int>>& dungeon,
                  int guess) {
        // The most health after each room; 0 is dead.
        vector<vector<int>> health(m, vector<int>(n, 0));
        for (int r = 0; r < m; r++) {
            for (int c = 0; c < n; c++) {
                int up = r > 0 ? health[r - 1][c] : 0;  // @forward
                int left = c > 0 ? health[r][c - 1] : 0;  // @forward
                int before = max(up, left);  // @forward
                if (r == 0 && c == 0) before = guess;  // @forward
                if (before == 0) continue;  // @forward
                int after = before + dungeon[r][c];  // @forward
                health[r][c] = max(0, after);  // @forward
            }
        }
        return health[m - 1][n - 1] > 0;
    }
};
