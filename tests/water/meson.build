helper_sources += files('levels.c', 'states.c')

foreach name : ['check', 'cli', 'clues', 'draw', 'edit', 'follow', 'later', 'later-games', 'obstacle', 'page', 'palette', 'play', 'read', 'saved', 'shapes', 'spellings', 'state', 'stuck']
  unit_tests += {'water-' + name: files('test-' + name + '.c')}
endforeach

fuzz_targets += {
  'water-text': files('fuzz-water-text.c'),
  'water-moves': files('fuzz-water-moves.c'),
  'water-saved': files('fuzz-water-saved.c'),
}
