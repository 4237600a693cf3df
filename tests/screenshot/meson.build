scene_sources = files('scene.c', 'sketch.c')
unit_tests += {
  'picture': files('test-picture.c') + scene_sources,
  'screenshot': files('test-screenshot.c') + scene_sources,
}
fuzz_targets += {
  'picture': files('fuzz-picture.c'),
  'screenshot': files('fuzz-screenshot.c'),
}
