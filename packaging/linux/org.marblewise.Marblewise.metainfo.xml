<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.marblewise.Marblewise</id>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>MIT</project_license>
  <name>Marblewise</name>
  <summary>Play and solve Zuma and Ball Sort puzzles</summary>
  <summary xml:lang="es">Juega y resuelve puzles de Zuma y Ball Sort</summary>
  <summary xml:lang="zh-CN">游玩并求解祖玛与彩球排序谜题</summary>
  <description>
    <p>
      Marblewise plays two ball puzzles, Zuma and Ball Sort (with Water Sort). It finds the shortest
      solution, proves that it is the shortest, and plays it back step by step.
    </p>
    <ul>
      <li>Paste a puzzle as text, or drop in a screenshot of a level</li>
      <li>Export solutions as sheets, slides and animations</li>
      <li>Learn with hints, reviews and 48 levels</li>
    </ul>
  </description>
  <launchable type="desktop-id">org.marblewise.Marblewise.desktop</launchable>
  <provides>
    <binary>marblewise</binary>
    <binary>marblewise-cli</binary>
    <mediatype>application/x-marblewise</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
