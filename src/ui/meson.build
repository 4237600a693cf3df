data_dir = meson.project_source_root() / 'data'
ui_sources = gnome.compile_resources('ui-resources', 'ui.gresource.xml', source_dir: data_dir, c_name: 'ui')
foreach folder : ['widgets', 'shell', 'crucible', 'arcade', 'water']
  subdir(folder)
endforeach

ui_deps = [
  draw_dep,
  picture_dep,
  phone_dep,
  dependency('libqrencode', include_type: 'system'),
  dependency('gtk4', version: '>= 4.8', include_type: 'system'),
  dependency('libadwaita-1', version: '>= 1.2', include_type: 'system'),
  declare_dependency(
    compile_args: [
      '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
      '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
      '-DSOLVENT_RESOURCES="/app/solvent/Solvent"',
    ],
  ),
]
# Linked whole, because nothing refers to the resources by name.
ui_dep = declare_dependency(
  link_whole: static_library('solvent-ui', ui_sources, c_pch: ui_pch, dependencies: ui_deps, kwargs: layer),
  dependencies: ui_deps,
)
