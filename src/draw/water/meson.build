draw_sources += files('board.c', 'bottle.c', 'pour.c', 'sheet.c', 'symbol.c')
