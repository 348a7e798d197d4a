import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
  { ignores: ["dist", "target", "test-results"] },
  js.configs.recommended,
  ...typescript.configs.recommended,
  { files: ["web/**", "tests/**"], languageOptions: { globals: globals.browser } },
  { files: ["*.js", "scripts/**", "tests/**"], languageOptions: { globals: globals.node } },
];
