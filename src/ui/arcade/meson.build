ui_sources += files(
  'actions.c',
  'answer-cards.c',
  'cabinet.c',
  'code.c',
  'console.c',
  'controls.c',
  'inspector.c',
  'keys.c',
  'log.c',
  'memory.c',
  'model.c',
  'page.c',
  'picture.c',
  'rows.c',
)

arcade_examples = []
foreach name : ['flask', 'fibonacci', 'mirror']
  arcade_examples += custom_target(
    input: data_dir / 'examples' / 'arcade' / name + '.asm',
    output: name + '.txt',
    command: [solvent_cli, 'assemble', '@INPUT@'],
    capture: true,
  )
endforeach

ui_sources += gnome.compile_resources(
  'arcade-resources',
  'arcade.gresource.xml',
  dependencies: arcade_examples,
  c_name: 'arcade',
)
