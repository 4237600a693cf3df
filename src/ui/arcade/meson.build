ui_sources += files('arcade-page.c')
ui_sources += gnome.compile_resources(
  'arcade-resources',
  'arcade.gresource.xml',
  source_dir: data_dir,
  c_name: 'arcade',
)
