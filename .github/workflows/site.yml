# Publishes the game on GitHub Pages. docs/site.md says how to turn it on.
name: Publish the site

on:
  workflow_dispatch:
  push:
    branches: [main]
    paths: [site-rules.toml]

permissions: {}

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - id: pages
        uses: actions/configure-pages@v6
      - name: Make the site
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
          SOURCE_URL: ${{ github.server_url }}/${{ github.repository }}
          FEEDBACK_URL: ${{ vars.FEEDBACK_URL }}
        run: |
          flags=(--base-url "$BASE_URL" --feedback-url "$FEEDBACK_URL" --source-url "$SOURCE_URL")
          if [ -f site-rules.toml ]; then flags+=(--rules site-rules.toml); fi
          python3 run.py site --out "$RUNNER_TEMP/site" "${flags[@]}"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: ${{ runner.temp }}/site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
