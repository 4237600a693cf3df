<?xml version="1.0" encoding="UTF-8"?>
<!-- The window manager takes no keys for itself and has no menu, so it can launch nothing. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <desktops><number>1</number></desktops>
  <keyboard/>
  <mouse>
    <context name="Client">
      <mousebind button="Left" action="Press"><action name="Focus"/></mousebind>
    </context>
  </mouse>
</openbox_config>
