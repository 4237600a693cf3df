ui_sources += files('crucible-page.c')
ui_sources += gnome.compile_resources(
  'crucible-resources',
  'crucible.gresource.xml',
  source_dir: data_dir,
  c_name: 'crucible',
)
