<?xml version="1.0" encoding="UTF-8"?>
<!-- Every colour passes WCAG AA on the background and on the running line. -->
<style-scheme id="ciranda" name="Ciranda" version="1.0">
  <style name="text" foreground="#1c1826" background="#ffffff"/>
  <style name="cursor" foreground="#1c1826"/>
  <style name="line-numbers" foreground="#5a5862" background="#ffffff"/>
  <style name="bracket-match" bold="true" underline="single"/>
  <style name="search-match" foreground="#1c1826" background="#b2e3ec"/>
  <style name="def:comment" foreground="#5a5862" italic="true"/>
  <style name="def:doc-comment-element" foreground="#5a5862" italic="true"/>
  <style name="def:keyword" foreground="#76258f" bold="true"/>
  <style name="def:reserved" foreground="#76258f" bold="true"/>
  <style name="def:string" foreground="#0a6158"/>
  <style name="def:special-char" foreground="#953800"/>
  <style name="def:constant" foreground="#953800"/>
  <style name="def:preprocessor" foreground="#76258f"/>
  <style name="def:type" foreground="#164f96"/>
  <style name="def:builtin" foreground="#164f96"/>
  <style name="xml:element-name" foreground="#76258f"/>
</style-scheme>
