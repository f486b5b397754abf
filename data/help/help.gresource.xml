<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/ciranda/Ciranda/help">
    <file>terms.glossary</file>
    <file>commands.md</file>
    <file>exercises.md</file>
    <file>exercises.pt_BR.md</file>
    <file>exports.md</file>
    <file>findings.md</file>
    <file>installing.md</file>
    <file>node.md</file>
    <file>snippets.md</file>
    <file>teaching.md</file>
    <file>teaching.pt_BR.md</file>
    <file>trace.md</file>
    <file>window.md</file>
  </gresource>
</gresources>
