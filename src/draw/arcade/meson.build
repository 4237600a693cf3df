draw_sources += files('cabinet.c', 'segments.c')
