<?xml version="1.0" encoding="UTF-8"?>
<!-- Every colour passes WCAG AA on the background and on the running line. -->
<style-scheme id="ciranda-dark" name="Ciranda Dark" version="1.0">
  <style name="text" foreground="#f6f5f4" background="#1e1e1e"/>
  <style name="cursor" foreground="#f6f5f4"/>
  <style name="line-numbers" foreground="#b9b8bd" background="#1e1e1e"/>
  <style name="bracket-match" bold="true" underline="single"/>
  <style name="search-match" foreground="#f6f5f4" background="#305a62"/>
  <style name="def:comment" foreground="#b9b8bd" italic="true"/>
  <style name="def:doc-comment-element" foreground="#b9b8bd" italic="true"/>
  <style name="def:keyword" foreground="#e6adf0" bold="true"/>
  <style name="def:reserved" foreground="#e6adf0" bold="true"/>
  <style name="def:string" foreground="#84dfcf"/>
  <style name="def:special-char" foreground="#ffbe78"/>
  <style name="def:constant" foreground="#ffbe78"/>
  <style name="def:preprocessor" foreground="#e6adf0"/>
  <style name="def:type" foreground="#9fc7f5"/>
  <style name="def:builtin" foreground="#9fc7f5"/>
  <style name="xml:element-name" foreground="#e6adf0"/>
</style-scheme>
