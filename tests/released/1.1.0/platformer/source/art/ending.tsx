<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="ending" tilewidth="16" tileheight="16" tilecount="80" columns="16">
 <image source="ending.png" width="256" height="80"/>
 <tile id="0">
  <animation>
   <frame tileid="0" duration="200"/>
   <frame tileid="1" duration="200"/>
   <frame tileid="0" duration="200"/>
   <frame tileid="2" duration="200"/>
  </animation>
 </tile>
 <tile id="3">
  <animation>
   <frame tileid="3" duration="200"/>
   <frame tileid="4" duration="200"/>
   <frame tileid="3" duration="200"/>
   <frame tileid="5" duration="200"/>
  </animation>
 </tile>
 <tile id="8">
  <animation>
   <frame tileid="8" duration="200"/>
   <frame tileid="9" duration="200"/>
   <frame tileid="8" duration="200"/>
   <frame tileid="10" duration="200"/>
  </animation>
 </tile>
 <tile id="11">
  <animation>
   <frame tileid="11" duration="200"/>
   <frame tileid="12" duration="200"/>
   <frame tileid="13" duration="200"/>
   <frame tileid="12" duration="200"/>
  </animation>
 </tile>
 <tile id="14">
  <animation>
   <frame tileid="14" duration="200"/>
   <frame tileid="15" duration="200"/>
   <frame tileid="16" duration="200"/>
   <frame tileid="15" duration="200"/>
  </animation>
 </tile>
 <tile id="20">
  <animation>
   <frame tileid="20" duration="200"/>
   <frame tileid="21" duration="200"/>
   <frame tileid="20" duration="200"/>
   <frame tileid="22" duration="200"/>
  </animation>
 </tile>
 <tile id="23">
  <animation>
   <frame tileid="23" duration="200"/>
   <frame tileid="24" duration="200"/>
   <frame tileid="25" duration="200"/>
   <frame tileid="24" duration="200"/>
  </animation>
 </tile>
 <tile id="26">
  <animation>
   <frame tileid="26" duration="200"/>
   <frame tileid="27" duration="200"/>
   <frame tileid="28" duration="200"/>
   <frame tileid="27" duration="200"/>
  </animation>
 </tile>
 <tile id="29">
  <animation>
   <frame tileid="29" duration="200"/>
   <frame tileid="30" duration="200"/>
   <frame tileid="29" duration="200"/>
   <frame tileid="31" duration="200"/>
  </animation>
 </tile>
 <tile id="32">
  <animation>
   <frame tileid="32" duration="200"/>
   <frame tileid="33" duration="200"/>
   <frame tileid="32" duration="200"/>
   <frame tileid="33" duration="200"/>
  </animation>
 </tile>
 <tile id="34">
  <animation>
   <frame tileid="34" duration="200"/>
   <frame tileid="34" duration="200"/>
   <frame tileid="35" duration="200"/>
   <frame tileid="34" duration="200"/>
  </animation>
 </tile>
 <tile id="36">
  <animation>
   <frame tileid="36" duration="200"/>
   <frame tileid="37" duration="200"/>
   <frame tileid="38" duration="200"/>
   <frame tileid="39" duration="200"/>
  </animation>
 </tile>
 <tile id="40">
  <animation>
   <frame tileid="40" duration="200"/>
   <frame tileid="41" duration="200"/>
   <frame tileid="42" duration="200"/>
   <frame tileid="43" duration="200"/>
  </animation>
 </tile>
 <tile id="44">
  <animation>
   <frame tileid="44" duration="200"/>
   <frame tileid="45" duration="200"/>
   <frame tileid="44" duration="200"/>
   <frame tileid="45" duration="200"/>
  </animation>
 </tile>
 <tile id="47">
  <animation>
   <frame tileid="47" duration="200"/>
   <frame tileid="48" duration="200"/>
   <frame tileid="47" duration="200"/>
   <frame tileid="48" duration="200"/>
  </animation>
 </tile>
 <tile id="49">
  <animation>
   <frame tileid="49" duration="200"/>
   <frame tileid="50" duration="200"/>
   <frame tileid="51" duration="200"/>
   <frame tileid="52" duration="200"/>
  </animation>
 </tile>
 <tile id="53">
  <animation>
   <frame tileid="53" duration="200"/>
   <frame tileid="54" duration="200"/>
   <frame tileid="53" duration="200"/>
   <frame tileid="54" duration="200"/>
  </animation>
 </tile>
 <tile id="55">
  <animation>
   <frame tileid="55" duration="200"/>
   <frame tileid="55" duration="200"/>
   <frame tileid="56" duration="200"/>
   <frame tileid="55" duration="200"/>
  </animation>
 </tile>
 <tile id="57">
  <animation>
   <frame tileid="57" duration="200"/>
   <frame tileid="58" duration="200"/>
   <frame tileid="57" duration="200"/>
   <frame tileid="58" duration="200"/>
  </animation>
 </tile>
 <tile id="59">
  <animation>
   <frame tileid="59" duration="200"/>
   <frame tileid="60" duration="200"/>
   <frame tileid="59" duration="200"/>
   <frame tileid="60" duration="200"/>
  </animation>
 </tile>
 <tile id="61">
  <animation>
   <frame tileid="61" duration="200"/>
   <frame tileid="62" duration="200"/>
   <frame tileid="61" duration="200"/>
   <frame tileid="62" duration="200"/>
  </animation>
 </tile>
 <tile id="63">
  <animation>
   <frame tileid="63" duration="200"/>
   <frame tileid="64" duration="200"/>
   <frame tileid="63" duration="200"/>
   <frame tileid="64" duration="200"/>
  </animation>
 </tile>
</tileset>
