<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/ciranda/Ciranda">
    <file>bytecode</file>
  </gresource>
</gresources>
