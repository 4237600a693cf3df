<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/solvent/Solvent">
    <file alias="answer.ui">widgets/answer.ui</file>
    <file alias="explainer.ui">widgets/explainer.ui</file>
    <file alias="from-phone.ui">shell/phone/from-phone.ui</file>
    <file alias="header.ui">shell/navigation/header.ui</file>
    <file alias="history-row.ui">shell/dialogs/history-row.ui</file>
    <file alias="history-dialog.ui">shell/dialogs/history-dialog.ui</file>
    <file alias="screenshot-banner.ui">shell/input/screenshot-banner.ui</file>
    <file alias="job-bar.ui">widgets/job-bar.ui</file>
    <file alias="notice.ui">shell/input/notice.ui</file>
    <file alias="opener.ui">shell/input/opener.ui</file>
    <file alias="preferences.ui">shell/dialogs/preferences.ui</file>
    <file alias="stepper.ui">widgets/stepper.ui</file>
    <file>style.css</file>
    <file alias="tester.ui">widgets/tester.ui</file>
    <file alias="welcome.ui">shell/navigation/welcome.ui</file>
    <file alias="window.ui">shell/window.ui</file>
  </gresource>
  <gresource prefix="/app/solvent/Solvent/icons/scalable/actions">
    <file alias="solvent-arcade-symbolic.svg">icons/solvent-arcade-symbolic.svg</file>
    <file alias="solvent-crucible-symbolic.svg">icons/solvent-crucible-symbolic.svg</file>
    <file alias="solvent-insert-after-symbolic.svg">icons/solvent-insert-after-symbolic.svg</file>
    <file alias="solvent-insert-before-symbolic.svg">icons/solvent-insert-before-symbolic.svg</file>
    <file alias="solvent-move-earlier-symbolic.svg">icons/solvent-move-earlier-symbolic.svg</file>
    <file alias="solvent-move-later-symbolic.svg">icons/solvent-move-later-symbolic.svg</file>
    <file alias="solvent-water-symbolic.svg">icons/solvent-water-symbolic.svg</file>
  </gresource>
  <gresource prefix="/app/solvent/Solvent/icons/scalable/apps">
    <file alias="app.solvent.Solvent.svg">icons/app.solvent.Solvent.svg</file>
  </gresource>
</gresources>
