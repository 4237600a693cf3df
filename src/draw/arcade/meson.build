draw_sources += files('draw-cabinet.c', 'draw-segments.c')
