<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/solvent/Solvent/arcade">
    <file>arcade-page.ui</file>
  </gresource>
</gresources>
