# GLib synchronises with bare futexes, which ThreadSanitizer cannot see without help.
task_env = test_env
tsan_hints = shared_module('tsan-hints', 'tsan-hints.c', dependencies: core_deps, override_options: ['b_sanitize=none'])
if get_option('b_sanitize') == 'thread'
  task_env += {
    'LD_PRELOAD': tsan_hints.full_path(),
    'TSAN_OPTIONS': 'halt_on_error=1:suppressions=' + meson.current_source_dir() / 'tsan.supp',
  }
endif

# Only these of ui, so that the ThreadSanitizer build need not compile the widgets.
task_sources = files('../../src/ui/widgets/job.c', '../../src/ui/shell/storage/writer.c')
test(
  'tasks',
  executable('test-tasks', 'test-tasks.c', task_sources, dependencies: support_dep),
  depends: tsan_hints,
  env: task_env,
  protocol: 'tap',
  suite: ['unit', 'threads'],
  timeout: 180,
)

test(
  'water-threads',
  executable('test-water-threads', '../water/solver/test-threads.c', dependencies: support_dep),
  depends: tsan_hints,
  env: task_env,
  protocol: 'tap',
  suite: ['unit', 'threads'],
  timeout: 180,
)

test(
  'theme',
  find_program('../e2e/headless'),
  args: executable('test-theme', 'test-theme.c', dependencies: ui_dep),
  env: {'ASAN_OPTIONS': 'detect_leaks=0', 'GTK_A11Y': 'none', 'GSETTINGS_BACKEND': 'memory'},
  suite: 'e2e',
  timeout: 120,
)
