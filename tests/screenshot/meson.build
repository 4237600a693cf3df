scene_sources = files('painter.c', 'painter-covers.c', 'painter-pegs.c', 'painter-text.c', 'scene.c', 'sketch.c')
unit_tests += {
  'kept-picture': files('camera.c', 'test-kept-picture.c') + scene_sources,
  'mend': files('test-mend.c') + scene_sources,
  'picture': files('test-picture.c') + scene_sources,
  'screenshot': files('test-screenshot.c') + scene_sources,
  'screenshot-harder': files('camera.c', 'test-screenshot-harder.c') + scene_sources,
}
fuzz_targets += {
  'picture': files('fuzz-picture.c'),
  'screenshot': files('fuzz-screenshot.c'),
}
