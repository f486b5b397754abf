<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/ciranda/Ciranda/page">
    <file>cir-page-view.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
