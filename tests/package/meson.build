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

desktop_file_validate = find_program('desktop-file-validate', required: false)
if desktop_file_validate.found()
  test('desktop-file', desktop_file_validate, args: desktop_file, suite: 'package')
endif

appstreamcli = find_program('appstreamcli', required: false)
if appstreamcli.found()
  test('metainfo', find_program('metainfo.sh'), args: metainfo_file, suite: 'package')
endif
