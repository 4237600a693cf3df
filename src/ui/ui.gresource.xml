<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/solvent/Solvent">
    <file>answer.ui</file>
    <file>job-bar.ui</file>
    <file>opener.ui</file>
    <file>preferences.ui</file>
    <file>stepper.ui</file>
    <file>style.css</file>
    <file>window.ui</file>
  </gresource>
  <gresource prefix="/app/solvent/Solvent/icons/scalable/actions">
    <file alias="solvent-arcade-symbolic.svg">icons/solvent-arcade-symbolic.svg</file>
    <file alias="solvent-crucible-symbolic.svg">icons/solvent-crucible-symbolic.svg</file>
    <file alias="solvent-water-symbolic.svg">icons/solvent-water-symbolic.svg</file>
  </gresource>
  <gresource prefix="/app/solvent/Solvent/icons/scalable/apps">
    <file alias="app.solvent.Solvent.svg">icons/app.solvent.Solvent.svg</file>
  </gresource>
</gresources>
