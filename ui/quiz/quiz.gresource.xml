<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/ciranda/Ciranda/quiz">
    <file>cir-exercise-view.ui</file>
    <file>cir-failure-view.ui</file>
    <file>cir-loop-view.ui</file>
    <file>cir-order-view.ui</file>
    <file>cir-quiz-panel.ui</file>
    <file>cir-review-view.ui</file>
    <file>cir-vote-view.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
