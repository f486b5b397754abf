<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/ciranda/Ciranda/window">
    <file>about.ui</file>
    <file>cir-code-view.ui</file>
    <file>cir-compare-dialog.ui</file>
    <file>cir-console-row.ui</file>
    <file>cir-console-view.ui</file>
    <file>cir-export-dialog.ui</file>
    <file>cir-header.ui</file>
    <file>cir-narration-line.ui</file>
    <file>cir-notice-bar.ui</file>
    <file>cir-notice.ui</file>
    <file>cir-outputs.ui</file>
    <file>cir-transport.ui</file>
    <file>cir-variables-view.ui</file>
    <file>cir-why-view.ui</file>
    <file>cir-window.ui</file>
    <file>cir-workbench.ui</file>
    <file>menus.ui</file>
    <file>shortcuts.ui</file>
    <file>why-link.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
