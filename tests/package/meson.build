source_root = meson.project_source_root()

test('translations', find_program('translations.sh'), args: source_root, suite: 'package')
test('manual', find_program('manual.sh'), args: [source_root, solvent_cli], suite: 'package')
test('locale', find_program('locale.sh'), args: [source_root, solvent_cli], suite: 'package')
test(
  'schema',
  find_program('glib-compile-schemas'),
  args: ['--strict', '--dry-run', source_root / 'data'],
  suite: 'package',
)

# These look for their validator when they run, as it may be installed after the build is set up.
test('desktop-file', find_program('desktop-file.sh'), args: desktop_file, suite: 'package')
test('metainfo', find_program('metainfo.sh'), args: metainfo_file, suite: 'package')
test('libraries', find_program('libraries.sh'), args: solvent_cli, suite: 'package')
