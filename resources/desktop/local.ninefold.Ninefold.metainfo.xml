<?xml version="1.0" encoding="UTF-8"?>
<!-- The project has no domain, homepage or licence yet, so the id claims none and the tags are absent. -->
<component type="desktop-application">
  <id>local.ninefold.Ninefold</id>
  <name>Ninefold</name>
  <summary>Check, play and watch a Sudoku being solved</summary>
  <description>
    <p>
      Type in a puzzle and see at once whether it is sound, and if not, which clue may be mistyped.
      Play it with hints that explain each step, or watch backtracking solve it, forwards and backwards.
    </p>
    <p>Ninefold opens most puzzle files, browses large collections, and prints worksheets.</p>
  </description>
  <launchable type="desktop-id">local.ninefold.Ninefold.desktop</launchable>
  <provides>
    <binary>ninefold</binary>
    <binary>ninefold-cli</binary>
    <mediatype>application/x-ninefold</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
