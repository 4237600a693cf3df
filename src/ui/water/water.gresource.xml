<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/solvent/Solvent/water">
    <file>deal-form.ui</file>
    <file>edit-panel.ui</file>
    <file>page.ui</file>
    <file>water.css</file>
    <file>examples/water/balls.txt</file>
    <file>examples/water/drain.txt</file>
    <file>examples/water/hidden-layers.txt</file>
    <file>examples/water/mixed-sizes.txt</file>
    <file>examples/water/one-bottle-short.txt</file>
    <file>examples/water/ten-colours.json</file>
  </gresource>
</gresources>
