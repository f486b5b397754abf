<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/ciranda/Ciranda/stage">
    <file>style.css</file>
  </gresource>
</gresources>
