# Publishes this repository's own site to GitHub Pages. Its archive holds other
# people's words and is not committed, so every run fetches it anew.
name: Publish

on:
  push:
    branches: [main]
  schedule:
    - cron: "41 5 * * 1"
  workflow_dispatch:

permissions:
  contents: read
  issues: read
  pull-requests: read
  pages: read

concurrency: pages

defaults:
  run:
    shell: bash

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-go@v7
        with:
          go-version-file: go.mod
      - name: Build Letopis
        run: |
          go build -o "$RUNNER_TEMP/bin/letopis" ./cmd/letopis
          echo "$RUNNER_TEMP/bin" >> "$GITHUB_PATH"
      - uses: actions/cache@v6
        with:
          path: |
            ~/.cache/letopis/clones
            ~/.cache/letopis/listings
          key: letopis-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: letopis-
      # The report goes to the summary and not to the log, where a comment could
      # pass for a command to the runner.
      - name: Fetch
        env:
          GITHUB_TOKEN: ${{ github.token }}
        run: letopis fetch --report "$GITHUB_STEP_SUMMARY" > /dev/null
      - id: pages
        uses: actions/configure-pages@v6
      - name: Build the site
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
        run: letopis build --strict --base-url "$BASE_URL"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: public
          include-hidden-files: true

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
