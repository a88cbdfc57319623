<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="keep" tilewidth="16" tileheight="16" tilecount="128" columns="16">
 <image source="keep.png" width="256" height="128"/>
 <tile id="0" type="solid"/>
 <tile id="1" type="solid"/>
 <tile id="2" type="solid"/>
 <tile id="3" type="solid"/>
 <tile id="4" type="solid"/>
 <tile id="5" type="solid"/>
 <tile id="6" type="solid"/>
 <tile id="7" type="solid"/>
 <tile id="8" type="solid"/>
 <tile id="9" type="solid"/>
 <tile id="10" type="solid"/>
 <tile id="11" type="solid"/>
 <tile id="12" type="solid"/>
 <tile id="13" type="solid"/>
 <tile id="14" type="solid"/>
 <tile id="15" type="solid"/>
 <tile id="16" type="solid"/>
 <tile id="17" type="solid"/>
 <tile id="18" type="solid"/>
 <tile id="19" type="solid"/>
 <tile id="20" type="ledge"/>
 <tile id="21" type="ledge"/>
 <tile id="22" type="ledge"/>
 <tile id="23" type="brick"/>
 <tile id="24" type="spikes"/>
 <tile id="25" type="spring"/>
 <tile id="26" type="hidden_coin_block"/>
 <tile id="27" type="hidden_life_block"/>
 <tile id="28" type="used_block"/>
 <tile id="32" type="coin_block">
  <animation>
   <frame tileid="32" duration="267"/>
   <frame tileid="33" duration="133"/>
   <frame tileid="34" duration="133"/>
   <frame tileid="33" duration="133"/>
  </animation>
 </tile>
 <tile id="35" type="power_block">
  <animation>
   <frame tileid="35" duration="267"/>
   <frame tileid="33" duration="133"/>
   <frame tileid="34" duration="133"/>
   <frame tileid="33" duration="133"/>
  </animation>
 </tile>
 <tile id="36" type="star_block">
  <animation>
   <frame tileid="36" duration="267"/>
   <frame tileid="33" duration="133"/>
   <frame tileid="34" duration="133"/>
   <frame tileid="33" duration="133"/>
  </animation>
 </tile>
 <tile id="37" type="life_block">
  <animation>
   <frame tileid="37" duration="267"/>
   <frame tileid="33" duration="133"/>
   <frame tileid="34" duration="133"/>
   <frame tileid="33" duration="133"/>
  </animation>
 </tile>
 <tile id="38" type="coin">
  <animation>
   <frame tileid="38" duration="200"/>
   <frame tileid="39" duration="100"/>
   <frame tileid="40" duration="100"/>
   <frame tileid="39" duration="100"/>
  </animation>
 </tile>
 <tile id="48">
  <animation>
   <frame tileid="48" duration="133"/>
   <frame tileid="49" duration="133"/>
   <frame tileid="50" duration="133"/>
  </animation>
 </tile>
 <tile id="51">
  <animation>
   <frame tileid="51" duration="267"/>
   <frame tileid="52" duration="267"/>
  </animation>
 </tile>
 <tile id="64">
  <animation>
   <frame tileid="64" duration="133"/>
   <frame tileid="66" duration="133"/>
   <frame tileid="68" duration="133"/>
  </animation>
 </tile>
 <tile id="65">
  <animation>
   <frame tileid="65" duration="133"/>
   <frame tileid="67" duration="133"/>
   <frame tileid="69" duration="133"/>
  </animation>
 </tile>
 <tile id="71" type="solid"/>
 <tile id="72" type="solid"/>
 <tile id="80">
  <animation>
   <frame tileid="80" duration="133"/>
   <frame tileid="82" duration="133"/>
   <frame tileid="84" duration="133"/>
  </animation>
 </tile>
 <tile id="81">
  <animation>
   <frame tileid="81" duration="133"/>
   <frame tileid="83" duration="133"/>
   <frame tileid="85" duration="133"/>
  </animation>
 </tile>
 <tile id="87" type="solid"/>
 <tile id="88" type="solid"/>
</tileset>
