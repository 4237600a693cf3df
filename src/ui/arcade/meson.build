ui_sources += files(
  'actions.c',
  'cabinet.c',
  'cells.c',
  'code.c',
  'console.c',
  'controls.c',
  'inspector.c',
  'keys.c',
  'log.c',
  'memory.c',
  'model.c',
  'page.c',
  'panes.c',
  'rows.c',
  'word-bar.c',
)

ui_sources += gnome.compile_resources(
  'arcade-resources',
  'arcade.gresource.xml',
  source_dir: data_dir / 'examples' / 'arcade',
  c_name: 'arcade',
)
