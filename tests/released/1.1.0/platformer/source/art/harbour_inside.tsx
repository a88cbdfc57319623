<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="harbour_inside" tilewidth="16" tileheight="16" tilecount="224" columns="16">
 <image source="harbour_inside.png" width="256" height="224"/>
 <tile id="0" type="solid"/>
 <tile id="1" type="ledge"/>
 <tile id="2" type="briar"/>
 <tile id="3" type="briar"/>
 <tile id="4" type="coin">
  <animation>
   <frame tileid="4" duration="200"/>
   <frame tileid="5" duration="100"/>
   <frame tileid="6" duration="100"/>
   <frame tileid="5" duration="100"/>
  </animation>
 </tile>
 <tile id="7" type="coin_block">
  <animation>
   <frame tileid="7" duration="267"/>
   <frame tileid="8" duration="133"/>
   <frame tileid="9" duration="133"/>
   <frame tileid="8" duration="133"/>
  </animation>
 </tile>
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
 <tile id="37" type="frost"/>
 <tile id="38" type="frost"/>
 <tile id="39" type="frost"/>
 <tile id="40" type="frost"/>
 <tile id="41" type="frost"/>
 <tile id="42" type="glow"/>
 <tile id="43" type="glow_edge"/>
 <tile id="44" type="ledge"/>
 <tile id="45" type="lit_briar">
  <animation>
   <frame tileid="45" duration="83"/>
   <frame tileid="46" duration="83"/>
   <frame tileid="47" duration="83"/>
   <frame tileid="48" duration="83"/>
  </animation>
 </tile>
 <tile id="49" type="lit_frost">
  <animation>
   <frame tileid="49" duration="100"/>
   <frame tileid="50" duration="100"/>
   <frame tileid="51" duration="100"/>
   <frame tileid="52" duration="100"/>
  </animation>
 </tile>
 <tile id="53" type="power_block">
  <animation>
   <frame tileid="53" duration="267"/>
   <frame tileid="54" duration="133"/>
   <frame tileid="55" duration="133"/>
   <frame tileid="54" duration="133"/>
  </animation>
 </tile>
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
 <tile id="112" type="solid"/>
 <tile id="113" type="solid"/>
 <tile id="114" type="solid"/>
 <tile id="115" type="solid"/>
 <tile id="116" type="solid"/>
 <tile id="117" type="solid"/>
 <tile id="118" type="solid"/>
 <tile id="119" type="solid"/>
 <tile id="120" type="solid"/>
 <tile id="121" type="solid"/>
 <tile id="122" type="solid"/>
 <tile id="123" type="solid"/>
 <tile id="124" type="solid"/>
 <tile id="125" type="solid"/>
 <tile id="126" type="solid"/>
 <tile id="127" type="solid"/>
 <tile id="128" type="solid"/>
 <tile id="129" type="solid"/>
 <tile id="130" type="solid"/>
 <tile id="131" type="solid"/>
 <tile id="132" type="solid"/>
 <tile id="133" type="solid"/>
 <tile id="134" type="solid"/>
 <tile id="135" type="solid"/>
 <tile id="136" type="solid"/>
 <tile id="137" type="solid"/>
 <tile id="138" type="solid"/>
 <tile id="139" type="solid"/>
 <tile id="140" type="solid"/>
 <tile id="141" type="solid"/>
 <tile id="142" type="solid"/>
 <tile id="143" type="solid"/>
 <tile id="144" type="solid"/>
 <tile id="145" type="solid"/>
 <tile id="146" type="solid"/>
 <tile id="147" type="solid"/>
 <tile id="148" type="solid"/>
 <tile id="149" type="solid"/>
 <tile id="150" type="solid"/>
 <tile id="151" type="solid"/>
 <tile id="152" type="solid"/>
 <tile id="153" type="solid"/>
 <tile id="154" type="solid"/>
 <tile id="155" type="solid"/>
 <tile id="156" type="solid"/>
 <tile id="157" type="solid"/>
 <tile id="158" type="solid"/>
 <tile id="159" type="solid"/>
 <tile id="160" type="solid"/>
 <tile id="161" type="solid"/>
 <tile id="162" type="solid"/>
 <tile id="163" type="solid"/>
 <tile id="164" type="solid"/>
 <tile id="165" type="solid"/>
 <tile id="166" type="solid"/>
 <tile id="167" type="solid"/>
 <tile id="168" type="solid"/>
 <tile id="169" type="solid"/>
 <tile id="170" type="solid"/>
 <tile id="171" type="solid"/>
 <tile id="172" type="solid"/>
 <tile id="173" type="solid"/>
 <tile id="174" type="solid"/>
 <tile id="175" type="solid"/>
 <tile id="176" type="solid"/>
 <tile id="177" type="solid"/>
 <tile id="178" type="solid"/>
 <tile id="179" type="solid"/>
 <tile id="180" type="spikes"/>
 <tile id="181" type="used_block"/>
 <tile id="182" type="water"/>
 <tile id="183" type="water">
  <animation>
   <frame tileid="183" duration="150"/>
   <frame tileid="184" duration="150"/>
   <frame tileid="185" duration="150"/>
   <frame tileid="186" duration="150"/>
  </animation>
 </tile>
 <tile id="187" type="water">
  <animation>
   <frame tileid="187" duration="100"/>
   <frame tileid="188" duration="100"/>
   <frame tileid="189" duration="100"/>
   <frame tileid="190" duration="100"/>
  </animation>
 </tile>
</tileset>
