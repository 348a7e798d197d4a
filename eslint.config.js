import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
  { ignores: ["dist", "target", "test-results"] },
  js.configs.recommended,
  ...typescript.configs.recommended,
  { files: ["web/**", "tests/**", "benches/**"], languageOptions: { globals: globals.browser } },
  { files: ["*.js", "scripts/**", "tests/**", "benches/**"], languageOptions: { globals: globals.node } },
  {
    // Listings take LeetCode's form: a script that declares one function with `var`.
    files: ["src/algorithms/*/listings/*.js"],
    languageOptions: { sourceType: "script" },
    rules: {
      "no-var": "off",
      "@typescript-eslint/no-unused-vars": ["error", { varsIgnorePattern: "^calculateMinimumHP$" }],
    },
  },
];
