# Builds the site from its committed archive and publishes it to GitHub Pages.
#
# In the repository's settings:
#   - set the Actions variable LETOPIS_SOURCE to the repository that Letopis is
#     built from, and LETOPIS_REF to a tag or a commit of it (optional);
#   - under Pages, choose GitHub Actions as the source.
name: Publish

on:
  push:
    branches: [main, master]
  workflow_dispatch:

permissions:
  contents: read
  pages: read

concurrency: pages

defaults:
  run:
    shell: bash

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-go@v5
        with:
          go-version: stable
          cache: false
      - name: Build Letopis
        env:
          SOURCE: ${{ vars.LETOPIS_SOURCE }}
          REF: ${{ vars.LETOPIS_REF }}
        run: |
          if [ -z "$SOURCE" ]; then
            echo "::error::No source of Letopis is named. Under Settings > Secrets and variables > Actions > Variables, set LETOPIS_SOURCE to the repository to build it from (OWNER/NAME or a git URL)."
            exit 1
          fi
          case "$SOURCE" in
            *:*) ;;
            *) SOURCE="$GITHUB_SERVER_URL/$SOURCE" ;;
          esac
          git init --quiet "$RUNNER_TEMP/letopis"
          cd "$RUNNER_TEMP/letopis"
          git fetch --quiet --depth 1 -- "$SOURCE" "${REF:-HEAD}"
          git checkout --quiet FETCH_HEAD
          go build -o "$RUNNER_TEMP/bin/letopis" ./cmd/letopis
          echo "$RUNNER_TEMP/bin" >> "$GITHUB_PATH"
      - id: pages
        uses: actions/configure-pages@v5
      - name: Build the site
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
        run: letopis build --base-url "$BASE_URL"
      - uses: actions/upload-pages-artifact@v3
        with:
          path: public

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
        uses: actions/deploy-pages@v4
