name: Publish

on:
  push:
    tags: ['v*']

permissions:
  contents: read

jobs:
  checks:
    uses: ./.github/workflows/checks.yml

  publish:
    needs: checks
    runs-on: ubuntu-latest
    permissions:
      contents: read
      # Trusted publishing: npm takes this run's identity in place of a stored token.
      id-token: write
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          # Its npm is new enough for trusted publishing, which needs 11.5.1.
          node-version: 24
          package-manager-cache: false
          registry-url: https://registry.npmjs.org
      - name: Check that the tag names the package's version
        run: |
          version=$(node -p 'require("./package.json").version')
          if [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but package.json has version $version."
            exit 1
          fi
      - run: npm ci --ignore-scripts
      - run: npm run build
      - name: Name the repository, which npm compares with this run's
        run: npm pkg set repository.type=git "repository.url=git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git"
      - run: npm publish --ignore-scripts
