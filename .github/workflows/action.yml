name: Action
on:
  push:
    branches: [main]
permissions:
  contents: read
jobs:
  action:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v4
      - name: An honest file passes
        uses: ./
        with:
          paths: corpus/samples/legacy.pth
      - name: A dangerous one does not
        id: flagged
        continue-on-error: true
        uses: ./
        with:
          paths: corpus/samples
          exclude: "*.pth"
      - if: steps.flagged.outcome != 'failure'
        run: exit 1
      - run: grep dangerous-call tongs.sarif
