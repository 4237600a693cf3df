helper_sources += files(
  'camera.c',
  'painter.c',
  'painter-covers.c',
  'painter-pegs.c',
  'painter-text.c',
  'scene.c',
  'sketch.c',
)

foreach name : ['correction', 'kept-picture', 'looks', 'nets', 'picture', 'screenshot', 'screenshot-harder']
  unit_tests += {'water-' + name: files('test-' + name + '.c')}
endforeach
fuzz_targets += {
  'picture': files('fuzz-picture.c'),
  'screenshot': files('fuzz-screenshot.c'),
}
