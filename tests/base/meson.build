foreach name : ['budget', 'cli', 'document', 'file', 'folder-scan', 'history', 'json', 'session', 'lexer', 'text', 'undo']
  unit_tests += {'base-' + name: files('test-' + name + '.c')}
endforeach
fuzz_targets += {'document': files('fuzz-document.c'), 'json': files('fuzz-json.c')}
