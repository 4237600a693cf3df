<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="solvent">
  <schema id="app.solvent.Solvent" path="/app/solvent/Solvent/">
    <key name="crucible-min-run" type="i">
      <range min="1" max="4096"/>
      <default>1</default>
      <summary>Cells that the crucible moves before it may turn or stop</summary>
    </key>
    <key name="crucible-max-run" type="i">
      <range min="1" max="4096"/>
      <default>3</default>
      <summary>Cells that the crucible moves before it must turn</summary>
    </key>
    <key name="water-symbols" type="b">
      <default>false</default>
      <summary>Whether each colour of liquid carries a symbol</summary>
    </key>
    <key name="water-warn-unwinnable" type="b">
      <default>true</default>
      <summary>Whether to warn when a level can no longer be won</summary>
    </key>
    <key name="water-undos" type="u">
      <range min="0" max="99"/>
      <default>0</default>
      <summary>The undos that the game gives for each try at a level with hidden layers</summary>
    </key>
    <key name="water-deals-again" type="b">
      <default>false</default>
      <summary>Whether the game deals its hidden layers again at a restart</summary>
    </key>
    <key name="water-step-seconds" type="u">
      <range min="1" max="60"/>
      <default>3</default>
      <summary>Seconds for each move when a solution plays by itself</summary>
    </key>
    <key name="water-move-list" type="b">
      <default>false</default>
      <summary>Whether Follow shows the list of moves</summary>
    </key>
    <key name="water-next-level" type="u">
      <range min="1" max="1000000"/>
      <default>1</default>
      <summary>The first of the numbered levels that has not been won</summary>
    </key>
    <key name="water-best-results" type="a{u(uuu)}">
      <default>{}</default>
      <summary>For each numbered level that was won: the moves, the hints, and the fewest moves or 0</summary>
    </key>
    <key name="invite-screenshot" type="b">
      <default>true</default>
      <summary>Whether Water Sort asks for a screenshot after a launch</summary>
    </key>
    <key name="offered-to-remove-pictures" type="b">
      <default>false</default>
      <summary>Whether Solvent has offered to remove the pictures with no level from History</summary>
    </key>
    <key name="watched-folder" type="s">
      <default>''</default>
      <summary>The URI of the folder whose new screenshots open by themselves</summary>
    </key>
    <key name="page" type="s">
      <default>'crucible'</default>
      <summary>The puzzle that was last shown</summary>
    </key>
    <key name="recent-files" type="as">
      <default>[]</default>
      <summary>Recently used files, newest first</summary>
    </key>
    <key name="window-width" type="i">
      <range min="-1" max="32767"/>
      <default>1160</default>
      <summary>Window width</summary>
    </key>
    <key name="window-height" type="i">
      <range min="-1" max="32767"/>
      <default>760</default>
      <summary>Window height</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximised</summary>
    </key>
  </schema>
</schemalist>
