ui_sources += files(
  'arcade-answers.c',
  'arcade-cabinet.c',
  'arcade-code.c',
  'arcade-commands.c',
  'arcade-console.c',
  'arcade-controls.c',
  'arcade-inspector.c',
  'arcade-keys.c',
  'arcade-log.c',
  'arcade-memory.c',
  'arcade-page.c',
  'arcade-rows.c',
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
