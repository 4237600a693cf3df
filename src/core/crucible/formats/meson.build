core_sources += files(
  'map-text.c',
  'moves.c',
  'route-arrows.c',
  'route-cells.c',
  'route-directions.c',
  'route-drawing.c',
  'route-grid.c',
  'route-items.c',
  'route-marks.c',
  'route-text.c',
  'route-wrapping.c',
)
