title: "Are dimensions 100 to 200 better than 50 to 100?"
description: >
  The paper had 97 dimensions, and asked whether accuracy keeps rising beyond them. This builds
  a space of 201 and tries its parts on the three pairs of Table 3.

space: {window: 1000, dimensions: 201}
seed: 1992

make:
  - name: accuracy
    kind: discriminant
    of: [author/baby, train/tennis, giants/politicians]
    subsets: [0-49, 50-100, 100-150, 100-200, 0-96, 0-200]
  - name: first-dimensions
    kind: first-dimensions
    of: author/baby
  - name: final-dimensions
    kind: final-dimensions
    of: author/baby
