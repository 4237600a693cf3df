draw_sources += files('cells.c', 'export.c', 'legend.c', 'routes.c', 'scene.c')
