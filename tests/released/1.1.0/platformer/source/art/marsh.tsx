<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="marsh" tilewidth="16" tileheight="16" tilecount="144" columns="16">
 <image source="marsh.png" width="256" height="144"/>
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
   <frame tileid="1" duration="133"/>
   <frame tileid="2" duration="133"/>
   <frame tileid="1" duration="133"/>
  </animation>
 </tile>
 <tile id="4" type="life_block">
  <animation>
   <frame tileid="4" duration="267"/>
   <frame tileid="1" duration="133"/>
   <frame tileid="2" duration="133"/>
   <frame tileid="1" duration="133"/>
  </animation>
 </tile>
 <tile id="5" type="coin">
  <animation>
   <frame tileid="5" duration="200"/>
   <frame tileid="6" duration="100"/>
   <frame tileid="7" duration="100"/>
   <frame tileid="6" duration="100"/>
  </animation>
 </tile>
 <tile id="8" type="used_block"/>
 <tile id="9" type="brick"/>
 <tile id="10" type="spikes"/>
 <tile id="11" type="spring"/>
 <tile id="12" type="hidden_life_block"/>
 <tile id="19" type="ghost"/>
 <tile id="20" type="lit_ghost">
  <animation>
   <frame tileid="20" duration="150"/>
   <frame tileid="20" duration="150"/>
   <frame tileid="21" duration="150"/>
   <frame tileid="20" duration="150"/>
   <frame tileid="20" duration="150"/>
   <frame tileid="22" duration="150"/>
  </animation>
 </tile>
 <tile id="23" type="glow"/>
 <tile id="24" type="glow_edge">
  <animation>
   <frame tileid="24" duration="300"/>
   <frame tileid="25" duration="300"/>
  </animation>
 </tile>
 <tile id="26" type="solid"/>
 <tile id="27" type="solid"/>
 <tile id="28" type="solid"/>
 <tile id="29" type="solid"/>
 <tile id="30" type="solid"/>
 <tile id="31" type="solid"/>
 <tile id="32" type="solid"/>
 <tile id="33" type="solid"/>
 <tile id="34" type="solid"/>
 <tile id="35" type="solid"/>
 <tile id="36" type="solid"/>
 <tile id="37" type="solid"/>
 <tile id="38" type="solid"/>
 <tile id="39" type="solid"/>
 <tile id="40" type="slope_up"/>
 <tile id="41" type="solid"/>
 <tile id="42" type="slope_down"/>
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
 <tile id="57">
  <animation>
   <frame tileid="57" duration="250"/>
   <frame tileid="58" duration="250"/>
   <frame tileid="59" duration="250"/>
  </animation>
 </tile>
 <tile id="60">
  <animation>
   <frame tileid="60" duration="250"/>
   <frame tileid="61" duration="250"/>
   <frame tileid="62" duration="250"/>
  </animation>
 </tile>
 <tile id="65" type="ledge"/>
 <tile id="66" type="ledge"/>
 <tile id="69" type="ladder"/>
 <tile id="70" type="solid"/>
 <tile id="71" type="solid"/>
 <tile id="72" type="solid"/>
 <tile id="73" type="solid"/>
 <tile id="74" type="solid"/>
 <tile id="91" type="ledge"/>
 <tile id="92" type="ledge"/>
 <tile id="93" type="ledge"/>
</tileset>
