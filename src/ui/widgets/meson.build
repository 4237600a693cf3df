ui_sources += files(
  'answer.c',
  'compat.c',
  'fold.c',
  'job-bar.c',
  'job.c',
  'layout.c',
  'number-field.c',
  'settings.c',
  'split.c',
  'stepper.c',
  'theme.c',
  'toaster.c',
)
