//! The reader on the forms in which people write grids.

use dungeon_game::{decode, read};
use serde_json::{Value, json};

fn grids(text: &str) -> Result<Value, String> {
    let readings = read(text).map_err(|error| error.to_string())?;
    Ok(readings
        .iter()
        .map(|reading| json!(reading.dungeon.rooms().chunks(reading.dungeon.columns()).collect::<Vec<_>>()))
        .collect())
}

/// Each case is a text, and its grids as JSON or a part of its error.
fn check(cases: &[(&str, &str)]) {
    let is_right = |text: &str, expected: &str| match serde_json::from_str::<Value>(&format!("[{expected}]"))
    {
        Ok(expected) => grids(text) == Ok(expected),
        Err(_) => grids(text).is_err_and(|message| message.contains(expected)),
    };
    let wrong = cases.iter().filter(|(text, expected)| !is_right(text, expected));
    let wrong: Vec<String> = wrong
        .map(|(text, _)| {
            format!("{text:.200?} gave {}", grids(text).map_or_else(|error| error, |grids| grids.to_string()))
        })
        .collect();
    assert!(wrong.is_empty(), "\n{}", wrong.join("\n"));
}

#[test]
fn sample_forms() {
    let errors = json!({
        "ragged-brackets": "Row 2 has 2 values where row 1 has 3",
        "word-in-cell": "'dragon' at row 2, column 1 is not a whole number",
        "decimal": "'1.5' at row 2, column 1 has a fraction; rooms must be whole numbers",
        "empty-text": "empty; a grid needs at least one room",
        "empty-grid": "The grid has no rooms",
        "unclosed-bracket": "The '[' at line 1, column 1 is never closed",
        "missing-cell": "no value at row 1, column 2",
        "header-disagrees": "promises 3 rows of 4, but 2 rows follow",
        "number-too-large": "row 1, column 2 is out of range; a room holds -1,000,000 to 1,000,000",
        "sheet-empty-cell": "no value at row 2, column 2",
    });
    let samples: Vec<Value> = serde_json::from_str(include_str!("cases/text-forms.json")).unwrap();
    let expected = samples.iter().map(|sample| match sample["grids"].as_array() {
        Some(grids) => grids.iter().map(Value::to_string).collect::<Vec<_>>().join(","),
        None => errors[sample["name"].as_str().unwrap()].as_str().unwrap().into(),
    });
    let expected: Vec<String> = expected.collect();
    check(
        &samples
            .iter()
            .zip(&expected)
            .map(|(sample, expected)| (sample["text"].as_str().unwrap(), expected.as_str()))
            .collect::<Vec<_>>(),
    );
}

const GRID: &str = "[[-1,2],[3,-4]]";

#[test]
fn code() {
    check(&[
        ("assertEquals(7, new Solution().calculateMinimumHP(new int[][]{{-1,2},{3,-4}}));", GRID),
        ("List.of(List.of(-1, 2), List.of(3, -4))", GRID),
        ("Arrays.asList(new ArrayList<>(Arrays.asList(-1, 2)), new ArrayList<>(Arrays.asList(3, -4)))", GRID),
        ("int[,] a = new int[2,2] { {-1, 2}, {3, -4} };", GRID),
        ("new List<List<int>> { new List<int> {-1, 2}, new() {3, -4} }", GRID),
        ("var a = new[] { new[] {-1, 2}, new[] {3, -4} };", GRID),
        ("Array(Array(-1, 2), Array(3, -4))", GRID),
        ("$a = array(array(-1, 2), array(3, -4));", GRID),
        ("((-1, 2), (3, -4))", GRID),
        ("[(-1, 2), (3, -4)]", GRID),
        ("[[(-1), 2], [3, (-4)]] :: [[Int]]", GRID),
        ("rbind(c(-1, 2), c(3, -4))", GRID),
        ("array([[-1.,  2.],\n       [ 3., -4.]], dtype=float32)", GRID),
        ("[[np.int64(-1), np.int64(2)], [np.int64(3), np.int64(-4)]]", GRID),
        ("&[&[-1i32, 2], &[3, -4_i32]]", GRID),
        ("vec![[-1, 2].to_vec(), [3, -4].to_vec()]", GRID),
        ("vec![Vec::from([-1, 2]), Vec::from([3, -4])]", GRID),
        ("{{-1L, 2L}, /* row 1 */ {3L, -4L}} // 5", GRID),
        ("[\n[-1, 2], # row 0 [start]\n[3, -4] // row 1\n]", GRID),
        ("/*\n * [[-1,2],\n *  [3,-4]]\n */", GRID),
        ("{\"name\": \"week 9\", \"dungeon\": [[-1, 2], [3, -4]], \"size\": [2, 2], \"expected\": 3}", GRID),
        ("[[\"-1\", \"2\"], [\"3\", \"-4\"]]", GRID),
        ("```python\nd = [[-1,2],[3,-4]]\nprint(f(d))  # 3\n```", GRID),
        (
            "def f(d):\n  dp = [[0] * n for _ in range(m)]\n  return max(1, dp[0][0])\nf([[-1,2],[3,-4]])",
            GRID,
        ),
        (
            "int main() { int dp[3][3] = {0}; vector<vector<int>> v{{-1,2},{3,-4}}; if (v[0][1]) { f(1, 2); } }",
            GRID,
        ),
        ("{name: \"a\", args: args{[][]int{{-1, 2}, []int{3, -4}}}, want: 3},", GRID),
        ("<pre><strong>Input:</strong> dungeon = [[-1,2],[3,-4]]\n<strong>Output:</strong> 3</pre>", GRID),
        ("[-1, 2]\n[3, -4]", GRID),
        ("- [-1, 2]\n- [3, -4]", GRID),
        ("a.push_back({-1, 2});\na.push_back({3, -4});", GRID),
        ("[[-1; 2]; [3; -4]]", GRID),
        ("[-1 2\n 3 -4]", "[[-1,2],[3,-4]],[[-1,2,3,-4]]"),
        ("[-1, 2, 3]", "[[-1,2,3]]"),
        ("[[1 2\n  3]\n [4 5\n  6]]", "[[1,2,3],[4,5,6]]"),
        ("vec![vec![-1; 2]; 3]", "[[-1,-1],[-1,-1],[-1,-1]]"),
        ("[([[1]], 1), ([[-2, 3]], 3)]", "[[1]],[[-2,3]]"),
        ("[[1, 2, ..., 9], [1, 2, ..., 9]]", "'...' at row 1, column 3"),
        ("[[1, 2],\n ...,\n [3, 4]]", "'...' at line 2, column 2 is not a row"),
        ("[[1, 2], 3]", "'3' at line 1, column 10 is not a row"),
        ("[[0] * 3] * 2", "'* 3' at line 1"),
        ("[[1, 2), [3, 4]]", "closed by a ')'"),
        ("[[1, 2], [3, 4", "line 1, column 10 is never closed"),
        ("[[1, 2 3], [4, 5, 6]]", "'2 3' at row 1, column 2"),
        ("[[1, null], [3, 4]]", "'null' at row 1, column 2"),
        ("[[1, f(2)], [3, 4]]", "is not"),
        ("a = [[1]]\nb = [[1, 2], [3]]", "Grid 2, on line 2: Row 2 has 1 value"),
        ("[]", "no rooms"),
        ("[|[|-1; 2|]; [|3; -4|]|];;", GRID),
        ("<List<int>>[<int>[-1, 2], <int>[3, -4]]", GRID),
        ("={-1,2;3,-4}", GRID),
        ("np.matrix('-1 2; 3 -4')", GRID),
        ("cbind(c(-1, 3), c(2, -4))", GRID),
        (
            "(2) [Array(3), Array(3)]\n0: (3) [1, 2, 3]\n1: (3) [4, 5, 6]\n[[Prototype]]: Array(0)",
            "[[1,2,3],[4,5,6]]",
        ),
        ("vector<vector<int>> d(3, vector<int>(4, -1));", "No grid"),
        ("2],[3,-4],[5,6]]", "']' at line 1, column 2 was never opened"),
        ("https://example.org/#grid=-1,2;3,-4", GRID),
    ]);
}

#[test]
fn flat_lists_take_the_shape_that_the_code_states() {
    check(&[
        ("int d[2][2] = {-1,2,3,-4};", GRID),
        ("np.array([-1,2,3,-4]).reshape(2,2)", GRID),
        ("np.array([1,2,3,4,5,6]).reshape(-1, 3)", "[[1,2,3],[4,5,6]]"),
        ("matrix(c(-1,2,3,-4), nrow = 2, byrow = TRUE)", GRID),
        ("matrix(c(1,4,2,5,3,6), ncol=3)", "[[1,2,3],[4,5,6]]"),
        ("int d[4] = {-1,2,3,-4};", "[[-1,2,3,-4]]"),
    ]);
}

#[test]
fn the_dungeon_comes_before_other_arrays() {
    check(&[
        ("int[][] D = {{0,1},{1,0}};\nint[][] a = {{-1,2},{3,-4}};", "[[-1,2],[3,-4]],[[0,1],[1,0]]"),
        ("d = [-1 2; 3 -4]\n -1  2\n  3 -4", GRID),
        ("d = [[-1,2],[3,-4]]\nIts needs:\n2 3\n2 5", "[[-1,2],[3,-4]],[[2,3],[2,5]]"),
        ("dp = [[2,3],[2,5]]\nrooms = [[-1,2],[3,-4]]", "[[-1,2],[3,-4]],[[2,3],[2,5]]"),
        ("```\n-1 2\n3 -4\n```\nThe path is [(0,0), (1,0), (1,1)].", "[[-1,2],[3,-4]],[[0,0],[1,0],[1,1]]"),
        ("-1 2\n3 -4\n\nGo (0,0) -> (1,0) -> (1,1).", "[[-1,2],[3,-4]],[[0,0],[1,0],[1,1]]"),
    ]);
    assert_eq!(
        read("let a: Vec<i32> = [[1]];\nint b[1][1] = {{2}};")
            .unwrap()
            .iter()
            .map(|reading| &reading.label)
            .collect::<Vec<_>>(),
        ["Grid 1, on line 1: a", "Grid 2, on line 2: b"]
    );
}

#[test]
fn lists() {
    check(&[
        ("dungeon:\n- - -1\n  - 2\n- - 3\n  - -4\nexpected: 2", GRID),
        (
            "Array (\n [0] => Array (\n  [0] => -1\n  [1] => 2\n )\n [1] => Array (\n  [0] => 3\n  [1] => -4\n )\n)",
            GRID,
        ),
        ("- - 1\n  - 2\n- - 3", "Row 2 has 1 value"),
        ("Rooms:\n1) -1, 2\n2) 3, -4", GRID),
        ("1. -1, 2\n2. 3, -4", "[[-1,2],[3,-4]],[[1,-1,2],[2,3,-4]]"),
        ("- 1, 2\n- 3, 4", "[[1,2],[3,4]],[[-1,2],[-3,4]]"),
    ]);
}

#[test]
fn tables() {
    check(&[
        ("sep=;\r-1;2\r3;-4\r", GRID),
        ("-1,0;2,0\n3,0;-4,0", GRID),
        ("-1,2;3,-4", GRID),
        ("1\t2\n3\t4", "[[1,2],[3,4]]"),
        ("(1),2\n3,4-", GRID),
        ("-1, 2,\n3, -4,", GRID),
        (",,\n,-1,2\n,3,-4", GRID),
        ("Dungeon (2x2), week 9\n\n-1 2\n3 -4\nExported 2024-01-02", GRID),
        (",A,B\nfirst,-1,2\nsecond,3,-4", GRID),
        (",A,B\n1,-1,2\n2,3,-4", GRID),
        ("Row,Col 1,Col 2,Total\nRow 1,-1,2,1\nRow 2,3,-4,-1\nTotal,2,-2,0", GRID),
        ("   0  1\n0 -1  2\n1  3 -4", GRID),
        ("     [,1] [,2]\n[1,]   -1    2\n[2,]    3   -4", GRID),
        ("Row 0: -1 2\nRow 1: 3 -4", GRID),
        ("| | |\n|-|-|\n| **-1** | `2` |\n| 3 | -4 |", GRID),
        ("| r\\c | 0 | 1 |\n|---|---|---|\n| **0** | -1 | 2 |\n| **1** | 3 | -4 |", GRID),
        ("┌────┬────┐\n│ -1 │  2 │\n├────┼────┤\n│  3 │ -4 │\n└────┴────┘", GRID),
        ("<TABLE><TR><TH>A<TH>B<TR><TD>&minus;1<TD><b>2</b><TR><TD>3<TD>&#8722;4</TABLE>", GRID),
        (
            "A = \\begin{tabular}{|c|c|}\\hline $-1$ & \\textbf{2} \\\\[2pt] \\hline 3 & -4 \\\\ \\hline\\end{tabular}",
            GRID,
        ),
        ("-1 (K) 2\n3 -4 (P)", GRID),
        ("\"-1,200\",3\n4,\"5,000\"", "[[-1200,3],[4,5000]]"),
        ("-1,200 300\n45 -2,000", "[[-1200,300],[45,-2000]]"),
        ("1,200\n-3,400", "[[1,200],[-3,400]],[[1200],[-3400]]"),
        ("2.000;5\n-3;4", "[[2000,5],[-3,4]],[[2,5],[-3,4]]"),
        ("0,1,2\n-4,5,-6", "[[0,1,2],[-4,5,-6]],[[-4,5,-6]]"),
        ("-1 2\n3 4\n\n5 6\n7 8", "[[-1,2],[3,4]],[[5,6],[7,8]],[[-1,2],[3,4],[5,6],[7,8]]"),
        ("<table><tr><td>1</td></tr></table><table><tr><td>2</td><td>3</td></tr></table>", "[[1]],[[2,3]]"),
        ("x,2\n3,4", "'x' at row 1, column 1"),
        ("1,2\nx,y\n3,4", "'x' at row 2, column 1"),
        ("-1 2 3\n4 five 6", "'five' at row 2, column 2"),
        ("1,2,3\n4,5", "Row 2 has 2 values where row 1 has 3"),
        ("-1,2\n3,4,5", "Row 2 has 3 values where row 1 has 2"),
        ("1,2,\n4,5,6", "no value at row 1, column 3"),
        ("1\t\t2\n3\t4\t", "no value at row 1, column 2"),
        ("1,5;2\n3;4", "'1,5' at row 1, column 1 has a fraction"),
        ("hello there", "No grid"),
        ("-1.000;250\n2.500;-3", "[[-1000,250],[2500,-3]]"),
        ("1.000;-2.000", "[[1000,-2000]],[[1,-2]]"),
        ("1.200,3\n4,5", "has a fraction"),
        ("| -1 → | 2 ↓ |\n|---|---|\n| 3 | -4 👸 |", GRID),
        ("-1 → 2\n3 -4", GRID),
        ("Scenario: the first 1\n | 1 | 2 | 3 |\nThen it is 7", "[[1,2,3]]"),
        ("    0  1\n0   1  2\n.. .. ..\n99  7  8", "Line 3 reads '.. .. ..': the table was shortened"),
    ]);
}

#[test]
fn judges() {
    check(&[
        ("Input:\n1\n2 3\n0 1 -3\n1 -2 0\nOutput:\n2", "[[0,1,-3],[1,-2,0]]"),
        ("2\n-1 2\n3 -4", GRID),
        ("2\n2\n-1 2\n3 -4", GRID),
        ("1 3\n1 2 3\n\n2 1\n4\n5\n0 0", "[[1,2,3]],[[4],[5]]"),
        ("2 3\n1,2,3\n4,5,6", "[[1,2,3],[4,5,6]]"),
        ("2 2 -1 2 3 -4", "[[-1,2],[3,-4]],[[2,2,-1,2,3,-4]]"),
        ("2 3\n1 2 3\n4 5 6\n1", "[[1,2,3],[4,5,6]]"),
        ("3 1\n1\n2\n3\n4", "Line 5 is more than"),
        ("2 3\n1 2 3\n4 5", "but row 2 has 2 values"),
        ("2 3\n1 2 3\n4 5 6\n7 8 9", "Line 4 is more than"),
        ("3\n1 3\n1 2 3", "promises 3 cases but the text holds 1"),
        ("2 3\n1 2 3\n4 x 6", "'x' at row 2, column 2"),
    ]);
}

#[test]
fn limits() {
    check(&[
        (&"1,2,3\n".repeat(9000), "By line 2051 the grid has more rows than the limit"),
        (&"[".repeat(33), "nested more than 32 deep"),
        (&"1\n".repeat(2001), "2001 rows; the limit is 2,000"),
        (&"1,".repeat(2001), "2001 columns; the limit is 2,000"),
        (&format!("[{}]", "[1],".repeat(2001)), "2001 rows; the limit is 2,000"),
        (&format!("[[{}]]", "1,".repeat(2001)), "2001 columns; the limit is 2,000"),
        (&"[[1]] ".repeat(1001), "more than 1,000 grids"),
        (&" ".repeat((64 << 20) + 1), "64 MiB"),
    ]);
}

#[test]
fn what_is_left_out_is_named() {
    let label = read("Week 9\n,A,B\nx,1,2\ny,3,4").unwrap().remove(0).label;
    assert_eq!(label, "Table; the first column labels the rows; left out line 1 ('Week 9') and 1 more");
}

#[test]
fn encodings() {
    let units = || "−1\t2".encode_utf16();
    let little: Vec<u8> = [0xfeff].into_iter().chain(units()).flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = [0xfeff].into_iter().chain(units()).flat_map(u16::to_be_bytes).collect();
    for bytes in [little.as_slice(), &big, b"-\x001\x00\t\x002\x00", b"H\xf6hle\n\x961\t2"] {
        assert_eq!(grids(&decode(bytes).unwrap()), Ok(json!([[[-1, 2]]])));
    }
    assert!(decode(b"PK\x03\x04").unwrap_err().to_string().contains("as CSV"));
    assert!(decode(b"\x89PNG\0\0\0\r").unwrap_err().to_string().contains("not text"));
}
