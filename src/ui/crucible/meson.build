ui_sources += files(
  'actions.c',
  'board.c',
  'camera.c',
  'checker.c',
  'drawing.c',
  'frontier.c',
  'model.c',
  'new-map-dialog.c',
  'page.c',
  'step-list.c',
  'table.c',
  'view.c',
)

ui_sources += gnome.compile_resources(
  'crucible-resources',
  'crucible.gresource.xml',
  source_dir: data_dir,
  c_name: 'crucible',
)
