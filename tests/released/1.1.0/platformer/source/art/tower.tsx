<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="tower" tilewidth="16" tileheight="16" tilecount="112" columns="16">
 <image source="tower.png" width="256" height="112"/>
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
 <tile id="22" type="slope_up"/>
 <tile id="23" type="ledge"/>
 <tile id="24" type="ledge"/>
 <tile id="25" type="ledge"/>
 <tile id="26" type="spikes"/>
 <tile id="27" type="coin">
  <animation>
   <frame tileid="27" duration="200"/>
   <frame tileid="28" duration="100"/>
   <frame tileid="29" duration="100"/>
   <frame tileid="28" duration="100"/>
  </animation>
 </tile>
 <tile id="30" type="brick"/>
 <tile id="31" type="used_block"/>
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
 <tile id="42" type="ghost"/>
 <tile id="43" type="lit_ghost"/>
 <tile id="44" type="shade"/>
 <tile id="45" type="lit_shade"/>
 <tile id="46" type="bud"/>
 <tile id="47" type="lit_bud"/>
 <tile id="48" type="tendril"/>
 <tile id="49" type="lit_tendril"/>
 <tile id="50" type="glow"/>
 <tile id="51" type="glow_edge"/>
 <tile id="52" type="gloom">
  <animation>
   <frame tileid="52" duration="267"/>
   <frame tileid="53" duration="267"/>
  </animation>
 </tile>
 <tile id="54" type="gloom_edge">
  <animation>
   <frame tileid="54" duration="133"/>
   <frame tileid="55" duration="133"/>
   <frame tileid="56" duration="133"/>
   <frame tileid="57" duration="133"/>
  </animation>
 </tile>
 <tile id="72" type="solid"/>
 <tile id="73" type="solid"/>
 <tile id="74" type="solid"/>
 <tile id="75" type="solid"/>
 <tile id="76" type="solid"/>
 <tile id="77" type="solid"/>
 <tile id="78" type="solid"/>
 <tile id="79" type="solid"/>
 <tile id="80" type="solid"/>
 <tile id="81" type="solid"/>
</tileset>
