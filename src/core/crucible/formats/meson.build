core_sources += files(
  'map-text.c',
  'moves.c',
  'route-cells.c',
  'route-drawing.c',
  'route-text.c',
)
