ui_sources += files(
  'actions.c',
  'board-view.c',
  'bottle-view.c',
  'chip.c',
  'commands.c',
  'deal-form.c',
  'edit-panel.c',
  'headline.c',
  'model.c',
  'move-list.c',
  'page.c',
  'palette-view.c',
  'picture-view.c',
  'share.c',
  'style.c',
)
ui_sources += gnome.compile_resources(
  'water-resources',
  'water.gresource.xml',
  source_dir: data_dir,
  c_name: 'water',
)
