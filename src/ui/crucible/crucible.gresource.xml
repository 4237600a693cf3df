<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/solvent/Solvent/crucible">
    <file>board.ui</file>
    <file>checker.ui</file>
    <file>page.ui</file>
    <file>frontier.ui</file>
    <file>new-map-dialog.ui</file>
    <file>table.ui</file>
    <file>view.ui</file>
    <file>crucible.css</file>
    <file alias="full-size.txt">examples/crucible/full-size.txt</file>
    <file alias="short-last-run.txt">examples/crucible/short-last-run.txt</file>
    <file alias="winding-streets.json">examples/crucible/winding-streets.json</file>
    <file alias="worked-example.txt">examples/crucible/worked-example.txt</file>
  </gresource>
</gresources>
