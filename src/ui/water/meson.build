ui_sources += files('water-page.c')
ui_sources += gnome.compile_resources(
  'water-resources',
  'water.gresource.xml',
  source_dir: data_dir,
  c_name: 'water',
)
