core_sources += files(
  'map-text.c',
  'route-cells.c',
  'route-drawing.c',
  'route-text.c',
)
