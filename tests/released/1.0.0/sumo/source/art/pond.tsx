<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="pond" tilewidth="16" tileheight="16" tilecount="80" columns="16">
 <image source="pond.png" width="256" height="80"/>
 <tile id="0">
  <animation>
   <frame tileid="0" duration="300"/>
   <frame tileid="1" duration="300"/>
   <frame tileid="2" duration="300"/>
   <frame tileid="3" duration="300"/>
  </animation>
 </tile>
 <tile id="4">
  <animation>
   <frame tileid="4" duration="300"/>
   <frame tileid="5" duration="300"/>
   <frame tileid="6" duration="300"/>
   <frame tileid="7" duration="300"/>
  </animation>
 </tile>
 <tile id="14" type="pad"/>
 <tile id="15" type="pad"/>
 <tile id="16" type="pad"/>
 <tile id="17" type="pad"/>
 <tile id="21" type="pad"/>
 <tile id="22" type="pad"/>
 <tile id="23" type="pad"/>
 <tile id="24" type="pad"/>
 <tile id="25" type="pad"/>
 <tile id="26" type="pad"/>
 <tile id="27" type="pad"/>
 <tile id="29" type="pad"/>
 <tile id="30" type="pad"/>
 <tile id="31" type="pad"/>
 <tile id="32" type="pad"/>
 <tile id="33" type="pad"/>
 <tile id="34" type="pad"/>
 <tile id="35" type="pad"/>
 <tile id="36" type="pad"/>
 <tile id="37" type="pad"/>
 <tile id="38" type="pad"/>
 <tile id="39" type="pad"/>
 <tile id="40" type="pad"/>
 <tile id="41" type="pad"/>
 <tile id="42" type="pad"/>
 <tile id="43" type="pad"/>
 <tile id="44" type="pad"/>
 <tile id="45" type="pad"/>
 <tile id="46" type="pad"/>
 <tile id="47" type="pad"/>
 <tile id="48" type="pad"/>
 <tile id="49" type="pad"/>
 <tile id="50" type="pad"/>
 <tile id="51" type="pad"/>
 <tile id="52" type="pad"/>
 <tile id="53" type="pad"/>
 <tile id="54" type="pad"/>
 <tile id="55" type="pad"/>
 <tile id="56" type="pad"/>
 <tile id="57" type="pad"/>
 <tile id="58" type="pad"/>
 <tile id="59" type="pad"/>
 <tile id="60" type="pad"/>
 <tile id="61" type="pad"/>
 <tile id="62" type="pad"/>
 <tile id="63" type="pad"/>
 <tile id="65" type="pad"/>
 <tile id="66" type="pad"/>
 <tile id="67" type="pad"/>
 <tile id="68" type="pad"/>
 <tile id="69" type="pad"/>
 <tile id="70" type="pad"/>
 <tile id="74" type="pad"/>
 <tile id="75" type="pad"/>
 <tile id="76" type="pad"/>
 <tile id="77" type="pad"/>
</tileset>
