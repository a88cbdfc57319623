<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="tower_x" tilewidth="16" tileheight="16" tilecount="112" columns="16">
 <image source="tower_x.png" width="256" height="112"/>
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
 <tile id="32" type="ghost"/>
 <tile id="33" type="lit_ghost"/>
 <tile id="34" type="shade"/>
 <tile id="35" type="lit_shade"/>
 <tile id="36" type="bud"/>
 <tile id="37" type="lit_bud"/>
 <tile id="38" type="tendril"/>
 <tile id="39" type="lit_tendril"/>
 <tile id="40" type="glow"/>
 <tile id="41" type="glow_edge"/>
 <tile id="42" type="gloom">
  <animation>
   <frame tileid="42" duration="267"/>
   <frame tileid="43" duration="267"/>
  </animation>
 </tile>
 <tile id="44" type="gloom_edge">
  <animation>
   <frame tileid="44" duration="133"/>
   <frame tileid="45" duration="133"/>
   <frame tileid="46" duration="133"/>
   <frame tileid="47" duration="133"/>
  </animation>
 </tile>
 <tile id="64" type="solid"/>
 <tile id="65" type="solid"/>
 <tile id="66" type="solid"/>
 <tile id="67" type="solid"/>
 <tile id="68" type="solid"/>
 <tile id="69" type="solid"/>
 <tile id="70" type="solid"/>
 <tile id="71" type="solid"/>
 <tile id="72" type="solid"/>
 <tile id="73" type="solid"/>
 <tile id="89" type="frost"/>
 <tile id="90" type="lit_frost">
  <animation>
   <frame tileid="90" duration="300"/>
   <frame tileid="91" duration="300"/>
  </animation>
 </tile>
 <tile id="92" type="thermal"/>
 <tile id="93" type="lit_thermal">
  <animation>
   <frame tileid="93" duration="67"/>
   <frame tileid="94" duration="67"/>
   <frame tileid="95" duration="67"/>
   <frame tileid="96" duration="67"/>
  </animation>
 </tile>
 <tile id="97" type="briar"/>
 <tile id="98" type="lit_briar"/>
</tileset>
