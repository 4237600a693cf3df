<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/solvent/Solvent/arcade">
    <file>console.ui</file>
    <file>controls.ui</file>
    <file>inspector.ui</file>
    <file>log.ui</file>
    <file>page.ui</file>
    <file>word-bar.ui</file>
    <file>arcade.css</file>
    <file>fibonacci.asm</file>
    <file>flask.asm</file>
    <file>mirror.asm</file>
  </gresource>
  <gresource prefix="/app/solvent/Solvent/icons/scalable/actions">
    <file>solvent-inspector-symbolic.svg</file>
  </gresource>
</gresources>
