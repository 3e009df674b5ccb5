<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-sortie-scenario">
    <comment>Sortie scenario</comment>
    <comment xml:lang="zh_CN">Sortie 任务</comment>
    <sub-class-of type="application/x-yaml"/>
    <icon name="sortie"/>
    <glob pattern="*.sortie.yaml" weight="70"/>
    <glob pattern="*.campaign.yaml" weight="70"/>
  </mime-type>
  <mime-type type="application/x-red-alert-map">
    <comment>Red Alert map</comment>
    <comment xml:lang="zh_CN">红色警戒地图</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.mpr"/>
    <glob pattern="sc[agum][0-9][0-9][ew]?.ini" weight="60"/>
    <glob pattern="cmu[0-9][0-9][ew]?.ini" weight="60"/>
    <glob pattern="cmu[0-9][0-9][0-9][ew]?.ini" weight="60"/>
  </mime-type>
  <mime-type type="application/x-starcraft-map">
    <comment>StarCraft map</comment>
    <comment xml:lang="zh_CN">星际争霸地图</comment>
    <sub-class-of type="application/x-mpq"/>
    <glob pattern="*.scx"/>
    <glob pattern="*.scm"/>
  </mime-type>
  <!-- Sortie does not offer to open these. The type tells a map from Scheme source, which is *.scm too. -->
  <mime-type type="application/x-mpq">
    <comment>MPQ archive</comment>
    <comment xml:lang="zh_CN">MPQ 归档文件</comment>
    <magic>
      <match type="string" offset="0" value="MPQ\x1a"/>
    </magic>
  </mime-type>
</mime-info>
