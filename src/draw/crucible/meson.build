draw_sources += files(
  'cells.c',
  'export.c',
  'ink.c',
  'legend.c',
  'map.c',
  'marker.c',
  'routes.c',
  'scene.c',
  'viewport.c',
)
