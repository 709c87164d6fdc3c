name: Installers

on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

jobs:
  installers:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest, ubuntu-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: npm run build
      - run: npx install-electron

      - name: Launch Electron
        if: runner.os != 'Linux'
        run: npx playwright test electron-launch
      - name: Launch Electron on a virtual display
        if: runner.os == 'Linux'
        run: xvfb-run --auto-servernum npx playwright test electron-launch

      - run: npm run dist

      - name: Launch the packaged app on Windows
        if: runner.os == 'Windows'
        run: npx playwright test packaged-launch
        env:
          PACKAGED_APP: release/win-unpacked/Muster Roll.exe
      - name: Launch the packaged app on macOS
        if: runner.os == 'macOS'
        run: npx playwright test packaged-launch
        env:
          PACKAGED_APP: release/mac-arm64/Muster Roll.app/Contents/MacOS/Muster Roll
      # Only the installed deb has the AppArmor profile that the sandbox needs on Ubuntu.
      - name: Install the deb, and launch it on a virtual display
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes ./release/*.deb x11-utils
          xvfb-run --auto-servernum npx playwright test packaged-launch
        env:
          PACKAGED_APP: /opt/Muster Roll/muster-roll

      - uses: actions/upload-artifact@v4
        with:
          name: muster-roll-${{ runner.os }}
          if-no-files-found: error
          path: |
            release/*.exe
            release/*.dmg
            release/*.deb
            release/*.AppImage

  # A person reads the draft and publishes it.
  release:
    if: github.ref_type == 'tag'
    needs: installers
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - name: Check that the tag names this version
        run: test "$GITHUB_REF_NAME" = "v$(node --print "require('./package.json').version")"
      - uses: actions/download-artifact@v4
        with:
          pattern: muster-roll-*
          merge-multiple: true
          path: release
      - run: npm pack --pack-destination release
      - run: sha256sum muster-roll-* > SHA256SUMS
        working-directory: release
      - name: Draft the release, with the changelog's newest section as its notes
        run: |
          awk '/^## /{ sections++; next } sections == 1' CHANGELOG.md > "$RUNNER_TEMP/notes.md"
          gh release create "$GITHUB_REF_NAME" release/* --draft --verify-tag \
            --title "Muster Roll ${GITHUB_REF_NAME#v}" --notes-file "$RUNNER_TEMP/notes.md"
        env:
          GH_TOKEN: ${{ github.token }}
