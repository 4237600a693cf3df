<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/solvent/Solvent/water">
    <file alias="bottle-popover.ui">editor/bottle-popover.ui</file>
    <file alias="colour-button.ui">editor/colour-button.ui</file>
    <file alias="edit-bar.ui">editor/edit-bar.ui</file>
    <file alias="layer-popover.ui">editor/layer-popover.ui</file>
    <file alias="picture-view.ui">picture/picture-view.ui</file>
    <file alias="deal-dialog.ui">dialogs/deal-dialog.ui</file>
    <file alias="check-dialog.ui">dialogs/check-dialog.ui</file>
    <file alias="notices.ui">panels/notices.ui</file>
    <file alias="headline-view.ui">panels/headline-view.ui</file>
    <file alias="step-bar.ui">panels/step-bar.ui</file>
    <file alias="hidden-panel.ui">panels/hidden-panel.ui</file>
    <file>page.ui</file>
    <file>water.css</file>
    <file>examples/water/balls.txt</file>
    <file>examples/water/drain.txt</file>
    <file>examples/water/hidden-layers.txt</file>
    <file>examples/water/mixed-sizes.txt</file>
    <file>examples/water/one-bottle-short.txt</file>
    <file>examples/water/ten-colours.json</file>
    <file>examples/water/curtain.json</file>
    <file>examples/water/fixed.txt</file>
    <file>examples/water/wrapped.txt</file>
    <file>examples/water/box.txt</file>
    <file>examples/water/bag.txt</file>
    <file>examples/water/ice.txt</file>
    <file>examples/water/tag.txt</file>
    <file>examples/water/nuts.json</file>
  </gresource>
</gresources>
