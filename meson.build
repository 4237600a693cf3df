project(
  'solvent',
  'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 1.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

app_id = 'app.solvent.Solvent'
cc = meson.get_compiler('c')
gnome = import('gnome')
i18n = import('i18n')

add_project_arguments(
  cc.get_supported_arguments(
    '-Wno-unused-parameter', # callbacks take what their signal gives
    '-Wno-missing-field-initializers',
    '-Wdate-time',
    '-Wduplicated-branches',
    '-Wduplicated-cond',
    '-Wformat=2',
    '-Wframe-larger-than=65536', # musl gives a thread 128 KiB of stack
    '-Wimplicit-fallthrough',
    '-Wlogical-op',
    '-Wmissing-prototypes',
    '-Wold-style-definition',
    '-Wpointer-arith',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    '-ffp-contract=off', # the same floating-point results on every processor
    '-fno-semantic-interposition', # or no exported function of a layer is inlined
  ),
  '-DG_LOG_DOMAIN="Solvent"',
  '-DGETTEXT_PACKAGE="solvent"',
  '-DSOLVENT_APP_ID="@0@"'.format(app_id),
  '-DSOLVENT_VERSION="@0@"'.format(meson.project_version()),
  '-DSOLVENT_LOCALEDIR="@0@"'.format(get_option('prefix') / get_option('localedir')),
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  language: 'c',
)
# Frames add up, so ask for more. musl sizes its threads' stacks by this; glibc's are larger anyway.
add_project_link_arguments(cc.get_supported_link_arguments('-Wl,-z,stack-size=1048576'), language: 'c')
if get_option('fuzz')
  add_project_arguments('-fsanitize=fuzzer-no-link', language: 'c')
endif

subdir('src')
subdir('data')
subdir('po')
if get_option('app')
  alias_target('app', solvent, solvent_cli, schemas, translations[0])
endif
if get_option('tests')
  subdir('tests')
endif
