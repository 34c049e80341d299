- id: speller
  name: speller
  description: Lists the typos in documents.
  entry: speller check --force-exclude
  language: python
  files: &documents (?i)(\.(md|markdown|mdx|rst|html?|tex|txt)|(^|/)(README|CHANGELOG|NEWS))$
  require_serial: true  # it uses every core itself

- id: speller-write
  name: speller --write
  description: Corrects the typos in documents.
  entry: speller correct --write --force-exclude
  language: python
  files: *documents
  require_serial: true
