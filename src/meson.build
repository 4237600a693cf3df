# Every include starts from this folder. Each layer is a static library that links only those below.
include_root = include_directories('.')
layer = {'implicit_include_directories': false}

subdir('core')
subdir('picture')
subdir('draw')
subdir('cli')

solvent_cli = executable(
  'solvent-cli',
  cli_sources,
  dependencies: [draw_dep, picture_dep, dependency('gio-unix-2.0', include_type: 'system')],
  implicit_include_directories: false,
  install: true,
)

if get_option('app')
  subdir('ui')
  solvent = executable(
    'solvent',
    'main.c',
    dependencies: ui_dep,
    implicit_include_directories: false,
    install: true,
  )
endif
