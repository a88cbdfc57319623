<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="glasshouse_glazed" tilewidth="16" tileheight="16" tilecount="112" columns="16">
 <image source="glasshouse_glazed.png" width="256" height="112"/>
 <tile id="2" type="coin_block">
  <animation>
   <frame tileid="2" duration="267"/>
   <frame tileid="0" duration="133"/>
   <frame tileid="1" duration="133"/>
   <frame tileid="0" duration="133"/>
  </animation>
 </tile>
 <tile id="3" type="power_block">
  <animation>
   <frame tileid="3" duration="267"/>
   <frame tileid="0" duration="133"/>
   <frame tileid="1" duration="133"/>
   <frame tileid="0" duration="133"/>
  </animation>
 </tile>
 <tile id="4" type="star_block">
  <animation>
   <frame tileid="4" duration="267"/>
   <frame tileid="0" duration="133"/>
   <frame tileid="1" duration="133"/>
   <frame tileid="0" duration="133"/>
  </animation>
 </tile>
 <tile id="5" type="life_block">
  <animation>
   <frame tileid="5" duration="267"/>
   <frame tileid="0" duration="133"/>
   <frame tileid="1" duration="133"/>
   <frame tileid="0" duration="133"/>
  </animation>
 </tile>
 <tile id="8" type="coin">
  <animation>
   <frame tileid="8" duration="200"/>
   <frame tileid="6" duration="100"/>
   <frame tileid="7" duration="100"/>
   <frame tileid="6" duration="100"/>
  </animation>
 </tile>
 <tile id="9" type="used_block"/>
 <tile id="10" type="hidden_life_block"/>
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
 <tile id="45" type="ledge"/>
 <tile id="46" type="ledge"/>
 <tile id="47" type="ledge"/>
 <tile id="48" type="ledge"/>
 <tile id="49" type="ledge"/>
 <tile id="50" type="bud"/>
 <tile id="51" type="lit_bud"/>
 <tile id="52" type="bulb"/>
 <tile id="54" type="lit_bulb">
  <animation>
   <frame tileid="54" duration="200"/>
   <frame tileid="53" duration="200"/>
  </animation>
 </tile>
 <tile id="55" type="tendril"/>
 <tile id="56" type="lit_tendril"/>
 <tile id="57" type="snapper"/>
 <tile id="59" type="lit_snapper">
  <animation>
   <frame tileid="59" duration="200"/>
   <frame tileid="58" duration="133"/>
  </animation>
 </tile>
 <tile id="60" type="spikes"/>
 <tile id="61" type="glow"/>
 <tile id="62" type="glow_edge"/>
 <tile id="70" type="solid"/>
 <tile id="71" type="solid"/>
 <tile id="72" type="solid"/>
 <tile id="73" type="solid"/>
 <tile id="74" type="solid"/>
 <tile id="100" type="ledge"/>
 <tile id="101" type="ledge"/>
 <tile id="102" type="ledge"/>
 <tile id="103" type="ledge"/>
 <tile id="104" type="ledge"/>
 <tile id="109" type="ledge"/>
 <tile id="110" type="ledge"/>
 <tile id="111" type="ledge"/>
</tileset>
