# Content decides what is a pickle, so both hooks take every file. `--` keeps a file's name from being read as a flag.
- id: tongs
  name: tongs
  description: Refuses checkpoints and pickles that Python could not load safely. Builds tongs with pip.
  language: python
  entry: tongs scan --skip-other-formats
  args: [--]
  require_serial: true
- id: tongs-system
  name: tongs
  description: The same, with the tongs that is on PATH.
  language: system
  entry: tongs scan --skip-other-formats
  args: [--]
  require_serial: true
