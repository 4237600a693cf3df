<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-solvent+json">
    <comment>Solvent puzzle</comment>
    <comment xml:lang="de">Solvent-Rätsel</comment>
    <sub-class-of type="application/json"/>
    <icon name="app.solvent.Solvent"/>
    <glob pattern="*.solvent"/>
    <magic priority="60">
      <match type="string" offset="0" value="{">
        <match type="string" offset="1:8" value='"format": "solvent"'/>
        <match type="string" offset="1" value='"format":"solvent"'/>
      </match>
    </magic>
  </mime-type>
</mime-info>
