name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch: # builds and tries the packages, and publishes nothing

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - name: The tag names this version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(python -c 'import piggy_bank; print(piggy_bank.__version__)')"
      - run: .ci/run

  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { platform: linux, runner: ubuntu-24.04 }
          - { platform: windows, runner: windows-2022 }
          - { platform: macos, runner: macos-15 }
          - { platform: macos, runner: macos-15-intel }
          - { platform: sources, runner: ubuntu-24.04 }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"

      - uses: mamba-org/setup-micromamba@v3
        if: matrix.platform == 'linux'
      - name: Build, install, play and remove the Linux packages
        if: matrix.platform == 'linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y --no-install-recommends desktop-file-utils openbox wmctrl xdotool xvfb
          python -m tools.packaging linux --trial

      - name: Build, install and hear the Windows packages
        if: matrix.platform == 'windows'
        shell: pwsh
        run: |
          $PSNativeCommandUseErrorActionPreference = $true
          choco install nsis --yes --no-progress
          $env:PATH += ";${env:ProgramFiles(x86)}\NSIS"
          python -m tools.packaging windows
          Start-Process (Get-Item dist\*-setup.exe).FullName -ArgumentList /S -Wait
          python -m tools.harness.playthrough --smoke "$env:LOCALAPPDATA\Programs\Piggy Bank\piggy-bank.exe"
          Expand-Archive (Get-Item dist\*.zip).FullName $env:RUNNER_TEMP\zip
          python -m tools.harness.playthrough --smoke "$env:RUNNER_TEMP\zip\piggy-bank\piggy-bank.exe"

      - name: Build, open and hear the macOS disk image
        if: matrix.platform == 'macos'
        run: |
          python -m tools.packaging macos
          hdiutil attach -nobrowse -mountpoint "$RUNNER_TEMP/disk" dist/*.dmg
          python -m tools.harness.playthrough --smoke "$RUNNER_TEMP/disk/Piggy Bank.app/Contents/MacOS/piggy-bank"

      - name: Fetch the sources of the parts under the LGPL
        if: matrix.platform == 'sources'
        run: python -m tools.packaging sources

      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.platform }}-${{ matrix.runner }}
          path: dist/piggy-bank-*
          if-no-files-found: error

  publish:
    if: github.event_name == 'push'
    needs: [check, package]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: packages
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" packages/* --verify-tag --generate-notes
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
