<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/solvent/reader">
    <file>weights.bin</file>
  </gresource>
</gresources>
