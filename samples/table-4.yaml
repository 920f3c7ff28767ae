title: "Table 4: clustering on subsets of the dimensions"
description: >
  The contexts of "suit" are clustered on some of the dimensions only. If the errors stay low
  whichever are used, then meaning is spread over them all. Dimensions count from 0.

space: {window: 1000, dimensions: 97}
seed: 1992

# Used for a word that has no labels in the project.
stand-ins: {file: ten-words.csv, source: model-written}

make:
  - name: table-4
    kind: subsets
    subsets: [1-30, 59-96, 1-96, 1-30 odd, 1-30 even]
    method: buckshot
    clusters: [2, 5, 7, 10]
    naming: paper
    seeds: 5

words:
  suit, suits:
    lawsuit: a case brought before a court
    garments: a set of clothes worn together
