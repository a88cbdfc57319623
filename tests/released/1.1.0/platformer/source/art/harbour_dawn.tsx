<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="harbour_dawn" tilewidth="16" tileheight="16" tilecount="160" columns="16">
 <image source="harbour_dawn.png" width="256" height="160"/>
 <tile id="0" type="ledge"/>
 <tile id="1" type="coin">
  <animation>
   <frame tileid="1" duration="200"/>
   <frame tileid="2" duration="100"/>
   <frame tileid="3" duration="100"/>
   <frame tileid="2" duration="100"/>
  </animation>
 </tile>
 <tile id="4" type="coin_block">
  <animation>
   <frame tileid="4" duration="267"/>
   <frame tileid="5" duration="133"/>
   <frame tileid="6" duration="133"/>
   <frame tileid="5" duration="133"/>
  </animation>
 </tile>
 <tile id="7" type="frost"/>
 <tile id="8" type="frost"/>
 <tile id="9" type="frost"/>
 <tile id="10" type="frost"/>
 <tile id="11" type="frost"/>
 <tile id="12" type="frost"/>
 <tile id="13" type="frost"/>
 <tile id="14" type="frost"/>
 <tile id="15" type="frost"/>
 <tile id="16" type="frost"/>
 <tile id="17" type="frost"/>
 <tile id="18" type="frost"/>
 <tile id="19" type="frost"/>
 <tile id="20" type="frost"/>
 <tile id="21" type="frost"/>
 <tile id="22" type="frost"/>
 <tile id="23" type="frost"/>
 <tile id="24" type="frost"/>
 <tile id="25" type="frost"/>
 <tile id="26" type="frost"/>
 <tile id="27" type="frost"/>
 <tile id="28" type="frost"/>
 <tile id="29" type="frost"/>
 <tile id="30" type="frost"/>
 <tile id="31" type="frost"/>
 <tile id="32" type="frost"/>
 <tile id="33" type="frost"/>
 <tile id="34" type="frost"/>
 <tile id="35" type="frost"/>
 <tile id="36" type="frost"/>
 <tile id="37" type="glow"/>
 <tile id="38" type="glow_edge"/>
 <tile id="39" type="lit_frost">
  <animation>
   <frame tileid="39" duration="100"/>
   <frame tileid="40" duration="100"/>
   <frame tileid="41" duration="100"/>
   <frame tileid="42" duration="100"/>
  </animation>
 </tile>
 <tile id="43" type="power_block">
  <animation>
   <frame tileid="43" duration="267"/>
   <frame tileid="44" duration="133"/>
   <frame tileid="45" duration="133"/>
   <frame tileid="44" duration="133"/>
  </animation>
 </tile>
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
 <tile id="57" type="solid"/>
 <tile id="58" type="solid"/>
 <tile id="59" type="solid"/>
 <tile id="60" type="solid"/>
 <tile id="61" type="solid"/>
 <tile id="62" type="solid"/>
 <tile id="63" type="solid"/>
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
 <tile id="74" type="solid"/>
 <tile id="75" type="solid"/>
 <tile id="76" type="solid"/>
 <tile id="77" type="solid"/>
 <tile id="78" type="solid"/>
 <tile id="79" type="solid"/>
 <tile id="80" type="solid"/>
 <tile id="81" type="solid"/>
 <tile id="82" type="solid"/>
 <tile id="83" type="solid"/>
 <tile id="84" type="solid"/>
 <tile id="85" type="solid"/>
 <tile id="86" type="solid"/>
 <tile id="87" type="solid"/>
 <tile id="88" type="solid"/>
 <tile id="89" type="solid"/>
 <tile id="90" type="solid"/>
 <tile id="91" type="solid"/>
 <tile id="92" type="solid"/>
 <tile id="93" type="solid"/>
 <tile id="94" type="solid"/>
 <tile id="95" type="solid"/>
 <tile id="96" type="solid"/>
 <tile id="97" type="solid"/>
 <tile id="98" type="solid"/>
 <tile id="99" type="solid"/>
 <tile id="100" type="solid"/>
 <tile id="101" type="solid"/>
 <tile id="102" type="solid"/>
 <tile id="103" type="solid"/>
 <tile id="104" type="solid"/>
 <tile id="105" type="solid"/>
 <tile id="106" type="solid"/>
 <tile id="107" type="solid"/>
 <tile id="108" type="solid"/>
 <tile id="109" type="solid"/>
 <tile id="110" type="solid"/>
 <tile id="111" type="solid"/>
 <tile id="112" type="spikes"/>
 <tile id="113" type="used_block"/>
 <tile id="114" type="water"/>
 <tile id="115" type="water">
  <animation>
   <frame tileid="115" duration="150"/>
   <frame tileid="116" duration="150"/>
   <frame tileid="117" duration="150"/>
   <frame tileid="118" duration="150"/>
  </animation>
 </tile>
 <tile id="119" type="water">
  <animation>
   <frame tileid="119" duration="100"/>
   <frame tileid="120" duration="100"/>
   <frame tileid="121" duration="100"/>
   <frame tileid="122" duration="100"/>
  </animation>
 </tile>
</tileset>
