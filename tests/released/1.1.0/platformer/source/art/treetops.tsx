<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="treetops" tilewidth="16" tileheight="16" tilecount="144" columns="16">
 <image source="treetops.png" width="256" height="144"/>
 <tile id="0" type="solid"/>
 <tile id="1" type="solid"/>
 <tile id="2" type="solid"/>
 <tile id="3" type="solid"/>
 <tile id="4" type="solid"/>
 <tile id="5" type="ledge"/>
 <tile id="9" type="solid"/>
 <tile id="10" type="solid"/>
 <tile id="11" type="solid"/>
 <tile id="12" type="solid"/>
 <tile id="13" type="solid"/>
 <tile id="16" type="solid"/>
 <tile id="17" type="solid"/>
 <tile id="18" type="solid"/>
 <tile id="19" type="solid"/>
 <tile id="20" type="solid"/>
 <tile id="21" type="ledge"/>
 <tile id="22" type="ledge"/>
 <tile id="25" type="solid"/>
 <tile id="26" type="solid"/>
 <tile id="27" type="solid"/>
 <tile id="28" type="solid"/>
 <tile id="29" type="solid"/>
 <tile id="32" type="ledge"/>
 <tile id="33" type="ledge"/>
 <tile id="34" type="ledge"/>
 <tile id="57">
  <animation>
   <frame tileid="57" duration="400"/>
   <frame tileid="58" duration="267"/>
  </animation>
 </tile>
 <tile id="64" type="coin_block">
  <animation>
   <frame tileid="64" duration="267"/>
   <frame tileid="65" duration="133"/>
   <frame tileid="66" duration="133"/>
   <frame tileid="65" duration="133"/>
  </animation>
 </tile>
 <tile id="67" type="power_block">
  <animation>
   <frame tileid="67" duration="267"/>
   <frame tileid="65" duration="133"/>
   <frame tileid="66" duration="133"/>
   <frame tileid="65" duration="133"/>
  </animation>
 </tile>
 <tile id="68" type="star_block">
  <animation>
   <frame tileid="68" duration="267"/>
   <frame tileid="65" duration="133"/>
   <frame tileid="66" duration="133"/>
   <frame tileid="65" duration="133"/>
  </animation>
 </tile>
 <tile id="69" type="life_block">
  <animation>
   <frame tileid="69" duration="267"/>
   <frame tileid="65" duration="133"/>
   <frame tileid="66" duration="133"/>
   <frame tileid="65" duration="133"/>
  </animation>
 </tile>
 <tile id="70" type="used_block"/>
 <tile id="71" type="coin">
  <animation>
   <frame tileid="71" duration="200"/>
   <frame tileid="72" duration="100"/>
   <frame tileid="73" duration="100"/>
   <frame tileid="72" duration="100"/>
  </animation>
 </tile>
 <tile id="74" type="brick"/>
 <tile id="75" type="spikes"/>
 <tile id="76" type="spring"/>
 <tile id="77" type="hidden_coin_block"/>
 <tile id="78" type="hidden_life_block"/>
</tileset>
