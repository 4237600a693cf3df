<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/solvent/Solvent/water">
    <file>water-page.ui</file>
  </gresource>
</gresources>
