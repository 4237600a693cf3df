core_sources += files(
  'bottles.c',
  'cells.c',
  'edges.c',
  'fill.c',
  'glyph.c',
  'image.c',
  'lattice.c',
  'outline.c',
  'palette.c',
  'reading.c',
  'score.c',
  'screenshot.c',
)
