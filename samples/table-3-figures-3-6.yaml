title: "Table 3 and Figures 3 to 6: windows and dimensions"
description: >
  Two words are treated as one, and a discriminant learns to tell them apart by their contexts.
  This needs no labels, and shows which windows and dimensions carry the difference.

space: {window: 1000, dimensions: 97}
seed: 1992

make:
  - name: table-3
    kind: frequencies
    of: [author/baby, train/tennis, giants/politicians]
  - name: accuracy
    kind: discriminant
    of: [author/baby, train/tennis, giants/politicians]
    windows: [800, 1000, 1200]
  - name: figure-3
    kind: first-dimensions
    of: author/baby
    windows: [800, 1000, 1200]
  - name: figure-4
    kind: final-dimensions
    of: author/baby
  - name: figure-5
    kind: weights
    of: author/baby
  - name: figure-6
    kind: weights
    of: train/tennis
