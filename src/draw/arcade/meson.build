draw_sources += files('cabinet.c', 'console.c', 'segments.c')
