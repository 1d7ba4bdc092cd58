name: Build the application

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/tests.yml

  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: windows-latest, program: Nagashi/Nagashi.exe }
          - { os: macos-latest, program: Nagashi.app/Contents/MacOS/Nagashi }
          - { os: ubuntu-22.04, program: Nagashi/Nagashi }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: pip install ".[app]"
      - run: pyinstaller --noconfirm tools/app/nagashi.spec
      - name: Check that it draws a table, prints Japanese and has its coach
        run: |
          program="dist/${{ matrix.program }}"
          "$program" export saves/scenarios/03-first-nagashi.toml -o check.png
          "$program" export saves/scenarios/03-first-nagashi.toml -o check.pdf --lang ja
          "$program" review saves/last-hand.json
          test -s check.png
          test -s check.pdf
      # An artifact loses permissions and links, so each build travels in an archive.
      - name: Pack it with its licence notices
        working-directory: dist
        run: |
          mkdir ../release
          name="../release/Nagashi-$RUNNER_OS-$RUNNER_ARCH"
          case "$RUNNER_OS" in
            Windows) 7z a "$name.zip" Nagashi ;;
            macOS) tar -czf "$name.tar.gz" Nagashi.app -C Nagashi NOTICES.txt ;;
            Linux) tar -czf "$name.tar.gz" Nagashi ;;
          esac
      - uses: actions/upload-artifact@v6
        with:
          name: Nagashi-${{ runner.os }}
          path: release/*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [test, build]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: release
          merge-multiple: true
      - name: Attach the applications to the tag's release
        run: |
          gh release view "$GITHUB_REF_NAME" ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --notes "CHANGELOG.md lists what has changed."
          gh release upload "$GITHUB_REF_NAME" release/* --clobber
