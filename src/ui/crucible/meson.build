ui_sources += files(
  'board.c',
  'checker.c',
  'explainer.c',
  'frontier.c',
  'inquiry.c',
  'model.c',
  'new-map.c',
  'page.c',
  'run-limits.c',
  'table.c',
  'view-input.c',
  'view.c',
)
ui_sources += gnome.compile_resources(
  'crucible-resources',
  'crucible.gresource.xml',
  source_dir: data_dir,
  c_name: 'crucible',
)
