<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="mine" tilewidth="16" tileheight="16" tilecount="128" columns="16">
 <image source="mine.png" width="256" height="128"/>
 <tile id="0" type="coin_block">
  <animation>
   <frame tileid="0" duration="267"/>
   <frame tileid="1" duration="133"/>
   <frame tileid="2" duration="133"/>
   <frame tileid="1" duration="133"/>
  </animation>
 </tile>
 <tile id="3" type="power_block">
  <animation>
   <frame tileid="3" duration="267"/>
   <frame tileid="4" duration="133"/>
   <frame tileid="5" duration="133"/>
   <frame tileid="4" duration="133"/>
  </animation>
 </tile>
 <tile id="6" type="life_block">
  <animation>
   <frame tileid="6" duration="267"/>
   <frame tileid="7" duration="133"/>
   <frame tileid="8" duration="133"/>
   <frame tileid="7" duration="133"/>
  </animation>
 </tile>
 <tile id="9" type="coin">
  <animation>
   <frame tileid="9" duration="200"/>
   <frame tileid="10" duration="100"/>
   <frame tileid="11" duration="100"/>
   <frame tileid="10" duration="100"/>
  </animation>
 </tile>
 <tile id="12" type="used_block"/>
 <tile id="13" type="spikes"/>
 <tile id="14" type="spring"/>
 <tile id="15" type="brick"/>
 <tile id="16" type="slope_up"/>
 <tile id="17" type="slope_down"/>
 <tile id="18" type="solid"/>
 <tile id="19" type="solid"/>
 <tile id="20" type="solid"/>
 <tile id="21" type="solid"/>
 <tile id="22" type="solid">
  <animation>
   <frame tileid="22" duration="900"/>
   <frame tileid="23" duration="170"/>
  </animation>
 </tile>
 <tile id="24" type="glow"/>
 <tile id="25" type="glow_edge"/>
 <tile id="26" type="ledge"/>
 <tile id="27" type="ladder"/>
 <tile id="28" type="conveyor_right">
  <animation>
   <frame tileid="28" duration="50"/>
   <frame tileid="29" duration="50"/>
   <frame tileid="30" duration="50"/>
   <frame tileid="31" duration="50"/>
  </animation>
 </tile>
 <tile id="32" type="conveyor_left">
  <animation>
   <frame tileid="32" duration="50"/>
   <frame tileid="33" duration="50"/>
   <frame tileid="34" duration="50"/>
   <frame tileid="35" duration="50"/>
  </animation>
 </tile>
 <tile id="36" type="solid"/>
 <tile id="37" type="crumbling"/>
 <tile id="38" type="water">
  <animation>
   <frame tileid="38" duration="300"/>
   <frame tileid="39" duration="300"/>
  </animation>
 </tile>
 <tile id="40" type="water"/>
 <tile id="41" type="solid"/>
 <tile id="42" type="solid"/>
 <tile id="43" type="solid"/>
 <tile id="44" type="solid"/>
 <tile id="45" type="solid"/>
 <tile id="46" type="solid"/>
 <tile id="47" type="solid"/>
 <tile id="48" type="solid"/>
 <tile id="49" type="solid"/>
 <tile id="50" type="solid"/>
 <tile id="51" type="solid"/>
 <tile id="52" type="solid"/>
 <tile id="53" type="solid"/>
 <tile id="54" type="solid"/>
 <tile id="55" type="solid"/>
 <tile id="56" type="solid"/>
 <tile id="58" type="solid"/>
 <tile id="60">
  <animation>
   <frame tileid="60" duration="1100"/>
   <frame tileid="61" duration="170"/>
  </animation>
 </tile>
 <tile id="62" type="shade">
  <animation>
   <frame tileid="62" duration="400"/>
   <frame tileid="63" duration="400"/>
  </animation>
 </tile>
 <tile id="64" type="solid"/>
 <tile id="65" type="solid"/>
 <tile id="66" type="solid"/>
 <tile id="67" type="solid"/>
 <tile id="68" type="shade">
  <animation>
   <frame tileid="68" duration="400"/>
   <frame tileid="69" duration="400"/>
  </animation>
 </tile>
 <tile id="70" type="solid"/>
 <tile id="74" type="shade">
  <animation>
   <frame tileid="74" duration="400"/>
   <frame tileid="75" duration="400"/>
  </animation>
 </tile>
 <tile id="76" type="shade">
  <animation>
   <frame tileid="76" duration="400"/>
   <frame tileid="77" duration="400"/>
  </animation>
 </tile>
 <tile id="79" type="solid"/>
 <tile id="80" type="solid"/>
 <tile id="83" type="shade">
  <animation>
   <frame tileid="83" duration="400"/>
   <frame tileid="84" duration="400"/>
  </animation>
 </tile>
 <tile id="85" type="shade">
  <animation>
   <frame tileid="85" duration="400"/>
   <frame tileid="86" duration="400"/>
  </animation>
 </tile>
 <tile id="87" type="solid"/>
 <tile id="88" type="shade">
  <animation>
   <frame tileid="88" duration="400"/>
   <frame tileid="89" duration="400"/>
  </animation>
 </tile>
 <tile id="103" type="solid"/>
 <tile id="104" type="solid"/>
 <tile id="107" type="solid"/>
 <tile id="115" type="solid"/>
 <tile id="120" type="solid"/>
 <tile id="121" type="solid"/>
 <tile id="122" type="solid"/>
</tileset>
