<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-marblewise">
    <comment>Marblewise saved game</comment>
    <comment xml:lang="es">Partida guardada de Marblewise</comment>
    <comment xml:lang="zh_CN">Marblewise 存档</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.marblewise.Marblewise"/>
    <glob pattern="*.marblewise"/>
  </mime-type>
</mime-info>
