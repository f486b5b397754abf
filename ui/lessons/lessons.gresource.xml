<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/ciranda/Ciranda/lessons">
    <file>cir-lesson-bar.ui</file>
    <file>cir-lesson-row.ui</file>
    <file>cir-lesson-sidebar.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
