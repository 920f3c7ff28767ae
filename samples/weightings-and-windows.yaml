title: "Is the saw tooth over 1,000 characters the best window?"
description: >
  The paper weights the words of a context by a saw tooth, and counts its window in characters.
  This compares other weightings, sizes and units on the three pairs of Table 3.

space: {window: 1000, dimensions: 97}
seed: 1992

make:
  - name: weightings
    kind: first-dimensions
    of: author/baby
    windows: [1000, 1000 flat, 1000 inverse]
  - name: units
    kind: first-dimensions
    of: author/baby
    windows: [1000, 160 words, 7 sentences]
  - name: accuracy
    kind: discriminant
    of: [author/baby, train/tennis, giants/politicians]
    windows: [1000, 1000 flat, 1000 inverse, 200, 500, 2000, 4000, 50 words, 160 words,
              1 sentence, 7 sentences]
