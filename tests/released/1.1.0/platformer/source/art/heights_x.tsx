<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="heights_x" tilewidth="16" tileheight="16" tilecount="176" columns="16">
 <image source="heights_x.png" width="256" height="176"/>
 <tile id="0" type="coin_block">
  <animation>
   <frame tileid="0" duration="267"/>
   <frame tileid="1" duration="133"/>
   <frame tileid="2" duration="133"/>
   <frame tileid="3" duration="133"/>
  </animation>
 </tile>
 <tile id="4" type="power_block">
  <animation>
   <frame tileid="4" duration="267"/>
   <frame tileid="5" duration="133"/>
   <frame tileid="6" duration="133"/>
   <frame tileid="7" duration="133"/>
  </animation>
 </tile>
 <tile id="8" type="life_block">
  <animation>
   <frame tileid="8" duration="267"/>
   <frame tileid="9" duration="133"/>
   <frame tileid="10" duration="133"/>
   <frame tileid="11" duration="133"/>
  </animation>
 </tile>
 <tile id="12" type="coin">
  <animation>
   <frame tileid="12" duration="200"/>
   <frame tileid="13" duration="100"/>
   <frame tileid="14" duration="100"/>
   <frame tileid="15" duration="100"/>
  </animation>
 </tile>
 <tile id="16" type="brick"/>
 <tile id="17" type="spring"/>
 <tile id="18" type="used_block"/>
 <tile id="26" type="crumbling"/>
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
 <tile id="102" type="ledge"/>
 <tile id="103" type="ledge"/>
 <tile id="104" type="ledge"/>
 <tile id="108" type="solid"/>
 <tile id="109" type="solid"/>
 <tile id="110" type="solid"/>
 <tile id="111" type="solid"/>
 <tile id="112" type="ledge"/>
 <tile id="113" type="ledge"/>
 <tile id="114" type="ledge"/>
 <tile id="128">
  <animation>
   <frame tileid="128" duration="167"/>
   <frame tileid="129" duration="167"/>
   <frame tileid="130" duration="167"/>
  </animation>
 </tile>
 <tile id="131">
  <animation>
   <frame tileid="131" duration="167"/>
   <frame tileid="132" duration="167"/>
   <frame tileid="133" duration="167"/>
  </animation>
 </tile>
 <tile id="134">
  <animation>
   <frame tileid="134" duration="167"/>
   <frame tileid="135" duration="167"/>
   <frame tileid="136" duration="167"/>
  </animation>
 </tile>
 <tile id="137">
  <animation>
   <frame tileid="137" duration="167"/>
   <frame tileid="138" duration="167"/>
   <frame tileid="139" duration="167"/>
  </animation>
 </tile>
 <tile id="153" type="spikes"/>
 <tile id="154" type="spikes"/>
 <tile id="155" type="spikes"/>
 <tile id="156" type="spikes"/>
 <tile id="157" type="thermal"/>
 <tile id="158" type="thermal"/>
 <tile id="159" type="thermal"/>
 <tile id="160" type="lit_thermal">
  <animation>
   <frame tileid="160" duration="67"/>
   <frame tileid="161" duration="67"/>
   <frame tileid="162" duration="67"/>
   <frame tileid="163" duration="67"/>
  </animation>
 </tile>
 <tile id="164" type="glow"/>
 <tile id="165" type="glow_edge"/>
 <tile id="166" type="gloom"/>
 <tile id="167" type="gloom_edge">
  <animation>
   <frame tileid="167" duration="100"/>
   <frame tileid="168" duration="100"/>
   <frame tileid="169" duration="100"/>
   <frame tileid="170" duration="100"/>
  </animation>
 </tile>
</tileset>
