# Each folder adds to these: a name, and the sources of one program.
unit_tests = {}
fuzz_targets = {}
bench_sources = files('bench/bench.c')

foreach folder : ['base', 'crucible', 'arcade', 'diagnosis', 'water', 'solver', 'screenshot']
  subdir(folder)
endforeach

support_dep = declare_dependency(
  link_with: static_library('support', 'support/support.c', dependencies: [draw_dep, picture_dep]),
  include_directories: ['support', 'bench'],
  dependencies: [draw_dep, picture_dep],
)

test_env = {
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'GIO_USE_VFS': 'local',
  'GSETTINGS_BACKEND': 'memory',
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
  'SOLVENT_CLI': solvent_cli.full_path(),
}

foreach name, sources : unit_tests
  test(
    name,
    executable('test-' + name, sources, dependencies: support_dep),
    depends: solvent_cli,
    env: test_env,
    protocol: 'tap',
    suite: 'unit',
    timeout: 180,
  )
endforeach

test('structure-rules', find_program('structure/test_check.py'), suite: 'unit')

# Without libFuzzer the targets are still compiled, so that they are linted and cannot rot.
foreach name, sources : fuzz_targets
  if get_option('fuzz')
    executable('fuzz-' + name, sources, dependencies: support_dep, link_args: '-fsanitize=fuzzer')
  else
    static_library('fuzz-' + name, sources, dependencies: support_dep)
  endif
endforeach

executable('solvent-bench', bench_sources, dependencies: support_dep)

if get_option('app')
  subdir('package')
  subdir('ui')
  subdir('e2e')
endif
