<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="meadow" tilewidth="16" tileheight="16" tilecount="176" columns="16">
 <image source="meadow.png" width="256" height="176"/>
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
 <tile id="20" type="solid"/>
 <tile id="21" type="solid"/>
 <tile id="22" type="solid"/>
 <tile id="23" type="solid"/>
 <tile id="24" type="solid"/>
 <tile id="25" type="solid"/>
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
 <tile id="40" type="solid"/>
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
 <tile id="52" type="ledge"/>
 <tile id="53" type="ledge"/>
 <tile id="54" type="ledge"/>
 <tile id="56" type="brick"/>
 <tile id="57" type="spikes"/>
 <tile id="58" type="spring"/>
 <tile id="59" type="hidden_coin_block"/>
 <tile id="60" type="hidden_life_block"/>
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
 <tile id="82">
  <animation>
   <frame tileid="82" duration="533"/>
   <frame tileid="83" duration="533"/>
  </animation>
 </tile>
 <tile id="99" type="solid"/>
 <tile id="100" type="solid"/>
 <tile id="115" type="solid"/>
 <tile id="116" type="solid"/>
</tileset>
