name: Checks

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    # .ci/run installs Debian's packages, as root.
    container:
      image: node:20-bookworm
      options: --init --shm-size=2g
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      # The checkout belongs to the runner's user, and a test installs the package from its git URL.
      - run: git config --system --add safe.directory '*'
      # Firefox refuses to run as root in another user's home.
      - run: HOME=/root .ci/run
