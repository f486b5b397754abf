<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/ciranda/Ciranda/exercises">
    <file>backup.exercise</file>
    <file>cart.exercise</file>
    <file>checkout.exercise</file>
    <file>countdown.exercise</file>
    <file>debounce.exercise</file>
    <file>latest-only.exercise</file>
    <file>loading-label.exercise</file>
    <file>map-limit.exercise</file>
    <file>promise-all-settled.exercise</file>
    <file>promise-all.exercise</file>
    <file>promise-race.exercise</file>
    <file>reminder.exercise</file>
    <file>retry.exercise</file>
    <file>save-all.exercise</file>
    <file>scheduler.exercise</file>
    <file>sleep.exercise</file>
    <file>throttle.exercise</file>
    <file>timeout.exercise</file>
  </gresource>
</gresources>
