<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="map" tilewidth="16" tileheight="16" tilecount="176" columns="16">
 <image source="map.png" width="256" height="176"/>
 <tile id="4">
  <animation>
   <frame tileid="4" duration="400"/>
   <frame tileid="5" duration="400"/>
  </animation>
 </tile>
 <tile id="9">
  <animation>
   <frame tileid="9" duration="400"/>
   <frame tileid="10" duration="400"/>
  </animation>
 </tile>
 <tile id="11">
  <animation>
   <frame tileid="11" duration="400"/>
   <frame tileid="12" duration="400"/>
  </animation>
 </tile>
 <tile id="14">
  <animation>
   <frame tileid="14" duration="400"/>
   <frame tileid="15" duration="400"/>
  </animation>
 </tile>
 <tile id="16">
  <animation>
   <frame tileid="16" duration="400"/>
   <frame tileid="17" duration="400"/>
  </animation>
 </tile>
 <tile id="23">
  <animation>
   <frame tileid="23" duration="400"/>
   <frame tileid="24" duration="400"/>
  </animation>
 </tile>
 <tile id="25">
  <animation>
   <frame tileid="25" duration="400"/>
   <frame tileid="26" duration="400"/>
  </animation>
 </tile>
 <tile id="28">
  <animation>
   <frame tileid="28" duration="400"/>
   <frame tileid="29" duration="400"/>
  </animation>
 </tile>
 <tile id="30">
  <animation>
   <frame tileid="30" duration="400"/>
   <frame tileid="31" duration="400"/>
  </animation>
 </tile>
 <tile id="36">
  <animation>
   <frame tileid="36" duration="400"/>
   <frame tileid="37" duration="400"/>
  </animation>
 </tile>
 <tile id="38">
  <animation>
   <frame tileid="38" duration="400"/>
   <frame tileid="39" duration="400"/>
  </animation>
 </tile>
 <tile id="40">
  <animation>
   <frame tileid="40" duration="400"/>
   <frame tileid="41" duration="400"/>
  </animation>
 </tile>
 <tile id="42">
  <animation>
   <frame tileid="42" duration="400"/>
   <frame tileid="43" duration="400"/>
  </animation>
 </tile>
 <tile id="44">
  <animation>
   <frame tileid="44" duration="400"/>
   <frame tileid="45" duration="400"/>
  </animation>
 </tile>
 <tile id="52">
  <animation>
   <frame tileid="52" duration="400"/>
   <frame tileid="53" duration="400"/>
  </animation>
 </tile>
 <tile id="54">
  <animation>
   <frame tileid="54" duration="400"/>
   <frame tileid="55" duration="400"/>
  </animation>
 </tile>
 <tile id="56">
  <animation>
   <frame tileid="56" duration="400"/>
   <frame tileid="57" duration="400"/>
  </animation>
 </tile>
 <tile id="66">
  <animation>
   <frame tileid="66" duration="400"/>
   <frame tileid="67" duration="400"/>
  </animation>
 </tile>
 <tile id="68">
  <animation>
   <frame tileid="68" duration="400"/>
   <frame tileid="69" duration="400"/>
  </animation>
 </tile>
 <tile id="70">
  <animation>
   <frame tileid="70" duration="400"/>
   <frame tileid="71" duration="400"/>
  </animation>
 </tile>
 <tile id="168">
  <animation>
   <frame tileid="168" duration="400"/>
   <frame tileid="169" duration="400"/>
  </animation>
 </tile>
 <tile id="170">
  <animation>
   <frame tileid="170" duration="400"/>
   <frame tileid="171" duration="400"/>
  </animation>
 </tile>
</tileset>
