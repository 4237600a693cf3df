helper_sources += files('programs.c', 'reference.c')

bench_sources += files('bench-arcade.c')
bench_sources += gnome.compile_resources(
  'bench-arcade-resources',
  'bench-arcade.gresource.xml',
  source_dir: meson.project_source_root() / 'data' / 'examples' / 'arcade',
  c_name: 'bench_arcade',
)

unit_tests += {
  'arcade-cli': files('test-cli.c'),
  'arcade-diagnosis': files('test-diagnosis.c'),
  'arcade-document': files('test-document.c'),
  'arcade-game': files('test-game.c'),
  'arcade-state': files('test-state.c'),
  'arcade-timeline': files('test-timeline.c'),
  'arcade-workbench': files('test-workbench.c'),
  'intcode-assembler': files('test-assembler.c'),
  'intcode-machine': files('test-machine.c'),
  'intcode-names': files('test-names.c'),
  'intcode-program': files('test-program.c'),
}

fuzz_targets += {
  'arcade-document': files('fuzz-arcade-document.c'),
  'arcade-recording': files('fuzz-arcade-recording.c'),
  'intcode-assembler': files('fuzz-intcode-assembler.c'),
  'intcode-machine': files('fuzz-intcode-machine.c'),
}
