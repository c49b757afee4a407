name: Test and publish

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/matchwits
            ~/.cargo/registry
          key: tools-${{ hashFiles('Cargo.lock', 'scripts/lib/build-tools.sh') }}
      # The runner comes with Rust, Chromium, Firefox and shellcheck.
      - run: sudo apt-get update && sudo apt-get install -y webkit2gtk-driver xvfb xauth
      - run: scripts/test
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist

  publish:
    if: github.event_name == 'push'
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
