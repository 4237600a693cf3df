translations = i18n.gettext('solvent', preset: 'glib', args: ['--no-location'])
