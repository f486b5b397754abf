<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/ciranda/Ciranda/player">
    <file>app.ciranda.Ciranda.svg</file>
    <file>data.js</file>
    <file>elements.js</file>
    <file>main.js</file>
    <file>marks.js</file>
    <file>outputs.js</file>
    <file>page.css</file>
    <file>page.html</file>
    <file>player.js</file>
    <file>predict.js</file>
    <file>stage.js</file>
  </gresource>
</gresources>
