core_sources += files(
  'bottles.c',
  'cells.c',
  'edges.c',
  'glyph.c',
  'image.c',
  'lattice.c',
  'outline.c',
  'palette.c',
  'reading.c',
  'screenshot.c',
)
