draw_sources += files(
  'bottle.c',
  'cell.c',
  'layout.c',
  'pour.c',
  'sample.c',
  'sheet.c',
  'style.c',
  'symbol.c',
)
