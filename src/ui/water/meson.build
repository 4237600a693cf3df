ui_sources += files(
  'actions.c',
  'adviser.c',
  'board-view.c',
  'bottle-view.c',
  'chip.c',
  'deal-form.c',
  'edit-panel.c',
  'headline.c',
  'keys.c',
  'model.c',
  'move-list.c',
  'page.c',
  'palette-view.c',
  'picture-view.c',
)
ui_sources += gnome.compile_resources(
  'water-resources',
  'water.gresource.xml',
  source_dir: data_dir,
  c_name: 'water',
)
