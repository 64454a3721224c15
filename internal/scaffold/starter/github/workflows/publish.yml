# Builds the site from its committed archive and publishes it to GitHub Pages.
#
# In the repository's settings:
#   - set the Actions variable LETOPIS_SOURCE to the repository that Letopis is
#     built from (the commit is the one in letopis.lock);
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
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-go@v7
        with:
          go-version: stable
          cache: false
      - name: Build Letopis
        env:
          LETOPIS_SOURCE: ${{ vars.LETOPIS_SOURCE }}
          LETOPIS_REF: ${{ vars.LETOPIS_REF }}
        run: bash .github/install-letopis.sh
      - id: pages
        uses: actions/configure-pages@v6
      - name: Build the site
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
        run: letopis build --base-url "$BASE_URL"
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
