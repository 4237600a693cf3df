# Each layer is a static library that sees only the headers of those below it.
subdir('core')
subdir('draw')
subdir('cli')

solvent_cli = executable(
  'solvent-cli',
  cli_sources,
  dependencies: [draw_dep, dependency('gio-unix-2.0', include_type: 'system')],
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
