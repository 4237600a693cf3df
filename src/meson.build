# Every include starts from this folder. Each layer is a static library that links only those below.
include_root = include_directories('.')
layer = {'implicit_include_directories': false}
# These paths start from a layer's folder.
core_pch = get_option('pch') ? '../../pch/core.h' : []
ui_pch = get_option('pch') ? '../../pch/ui.h' : []

subdir('core')
subdir('picture')
subdir('draw')
subdir('cli')

# solvent-cli loads this only when it needs it; see cli/graphics.h. It has a copy of core of its own.
graphics_folder = get_option('prefix') / get_option('libdir') / meson.project_name()
graphics = shared_module(
  'solvent-graphics',
  link_whole: [draw_library, picture_library],
  dependencies: [draw_deps, picture_deps],
  install: true,
  install_dir: graphics_folder,
)

solvent_cli = executable(
  'solvent-cli',
  cli_sources,
  c_args: ['-DGRAPHICS_FOLDER="@0@"'.format(graphics_folder), '-DGRAPHICS_NAME="libsolvent-graphics.so"'],
  dependencies: [
    core_dep,
    draw_dep.partial_dependency(compile_args: true),
    dependency('gmodule-no-export-2.0', include_type: 'system'),
  ],
  link_depends: graphics,
  implicit_include_directories: false,
  install: true,
)

if get_option('app')
  subdir('phone')
  subdir('ui')
  solvent = executable(
    'solvent',
    'main.c',
    dependencies: ui_dep,
    implicit_include_directories: false,
    install: true,
  )
endif
