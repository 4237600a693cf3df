<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/solvent/Solvent/arcade">
    <file>arcade-answers.ui</file>
    <file>arcade-console.ui</file>
    <file>arcade-controls.ui</file>
    <file>arcade-inspector.ui</file>
    <file>arcade-page.ui</file>
    <file>arcade.css</file>
    <file>fibonacci.txt</file>
    <file>flask.txt</file>
    <file>mirror.txt</file>
  </gresource>
  <gresource prefix="/app/solvent/Solvent/icons/scalable/actions">
    <file>solvent-inspector-symbolic.svg</file>
  </gresource>
</gresources>
