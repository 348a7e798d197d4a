# Tests every push and pull request, and publishes main.
# To publish, set the repository's Pages source to "GitHub Actions".
name: CI

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # A run takes about 45 minutes, and more when the cache is empty.
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
          cache: npm
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cargo/registry
            ~/.cache/dungeon-game
            target
          key: ${{ runner.os }}-${{ github.job }}-${{ hashFiles('Cargo.lock', 'scripts/lib/*.sh') }}
          restore-keys: ${{ runner.os }}-${{ github.job }}-
      - run: bash .ci/run test
      - if: github.event_name == 'push' && github.ref == 'refs/heads/main'
        uses: actions/upload-pages-artifact@v4
        with:
          path: dist

  # Publishing does not wait for this job, since each new Rust brings new lints.
  lint:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
          cache: npm
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cargo/registry
            ~/.cache/dungeon-game
            target
          key: ${{ runner.os }}-${{ github.job }}-${{ hashFiles('Cargo.lock', 'scripts/lib/*.sh') }}
          restore-keys: ${{ runner.os }}-${{ github.job }}-
      - run: bash .ci/run lint

  publish:
    if: github.event_name == 'push' && github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-latest
    timeout-minutes: 15
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
