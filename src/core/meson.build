core_sources = []
foreach folder : ['base', 'diagnosis', 'crucible', 'intcode', 'arcade', 'water', 'document']
  subdir(folder)
endforeach

core_deps = [
  dependency('gio-2.0', version: '>= 2.74', include_type: 'system'),
  dependency('json-glib-1.0', version: '>= 1.6', include_type: 'system'),
  cc.find_library('m', required: false),
]
core_library = static_library(
  'solvent-core',
  core_sources,
  c_pch: core_pch,
  include_directories: include_root,
  dependencies: core_deps,
  kwargs: layer,
)
core_dep = declare_dependency(link_with: core_library, include_directories: include_root, dependencies: core_deps)
