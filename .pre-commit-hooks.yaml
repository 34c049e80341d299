# Every file is passed, and --force-exclude keeps those that `speller check .` reads.
- id: speller
  name: speller
  description: Lists the typos in documents and comments.
  entry: speller check --force-exclude
  args: ["--"]  # for a file whose name starts with a dash
  language: python
  require_serial: true  # it uses every core itself

- id: speller-write
  name: speller --write
  description: Corrects the typos in documents and comments.
  entry: speller correct --write --force-exclude
  args: ["--"]
  language: python
  require_serial: true
