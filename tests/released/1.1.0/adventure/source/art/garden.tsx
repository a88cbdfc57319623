<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="garden" tilewidth="16" tileheight="16" tilecount="304" columns="16">
 <image source="garden.png" width="256" height="304"/>
 <tile id="0" type="wall"/>
 <tile id="1" type="wall"/>
 <tile id="2" type="wall"/>
 <tile id="3" type="wall"/>
 <tile id="4" type="wall"/>
 <tile id="5" type="wall"/>
 <tile id="6" type="wall"/>
 <tile id="7" type="wall"/>
 <tile id="8" type="wall"/>
 <tile id="9" type="wall">
  <animation>
   <frame tileid="9" duration="300"/>
   <frame tileid="11" duration="300"/>
  </animation>
 </tile>
 <tile id="10" type="wall"/>
 <tile id="11" type="wall"/>
 <tile id="12" type="wall"/>
 <tile id="13" type="wall"/>
 <tile id="14" type="wall"/>
 <tile id="15" type="wall"/>
 <tile id="16" type="wall"/>
 <tile id="17" type="wall"/>
 <tile id="18" type="wall"/>
 <tile id="19" type="wall"/>
 <tile id="20" type="wall"/>
 <tile id="21" type="wall"/>
 <tile id="22" type="wall"/>
 <tile id="23" type="wall"/>
 <tile id="24" type="wall">
  <animation>
   <frame tileid="24" duration="300"/>
   <frame tileid="12" duration="300"/>
  </animation>
 </tile>
 <tile id="25" type="wall"/>
 <tile id="26" type="wall">
  <animation>
   <frame tileid="26" duration="300"/>
   <frame tileid="13" duration="300"/>
  </animation>
 </tile>
 <tile id="27" type="wall"/>
 <tile id="28" type="wall"/>
 <tile id="29" type="wall"/>
 <tile id="30" type="wall"/>
 <tile id="31" type="wall"/>
 <tile id="32" type="wall"/>
 <tile id="33" type="wall"/>
 <tile id="34" type="wall"/>
 <tile id="35" type="wall"/>
 <tile id="36" type="wall"/>
 <tile id="37" type="wall"/>
 <tile id="38" type="wall"/>
 <tile id="39" type="wall"/>
 <tile id="40" type="wall"/>
 <tile id="41" type="wall"/>
 <tile id="42" type="wall"/>
 <tile id="43" type="wall"/>
 <tile id="44" type="wall"/>
 <tile id="45" type="wall"/>
 <tile id="48" type="wall"/>
 <tile id="49" type="wall"/>
 <tile id="50" type="wall"/>
 <tile id="51" type="wall"/>
 <tile id="52" type="wall"/>
 <tile id="53" type="wall"/>
 <tile id="55" type="wall"/>
 <tile id="56" type="wall"/>
 <tile id="57" type="wall"/>
 <tile id="58" type="wall"/>
 <tile id="60" type="wall"/>
 <tile id="65" type="wall"/>
 <tile id="66" type="wall"/>
 <tile id="67" type="wall"/>
 <tile id="68" type="wall"/>
 <tile id="69" type="wall"/>
 <tile id="71" type="wall"/>
 <tile id="72" type="wall"/>
 <tile id="73" type="wall"/>
 <tile id="74" type="wall"/>
 <tile id="75" type="wall"/>
 <tile id="76" type="wall"/>
 <tile id="77" type="wall"/>
 <tile id="78" type="wall"/>
 <tile id="79" type="wall"/>
 <tile id="80" type="wall"/>
 <tile id="81">
  <animation>
   <frame tileid="81" duration="500"/>
   <frame tileid="82" duration="500"/>
  </animation>
 </tile>
 <tile id="83">
  <animation>
   <frame tileid="83" duration="500"/>
   <frame tileid="84" duration="500"/>
  </animation>
 </tile>
 <tile id="85">
  <animation>
   <frame tileid="85" duration="500"/>
   <frame tileid="86" duration="500"/>
  </animation>
 </tile>
 <tile id="87">
  <animation>
   <frame tileid="87" duration="500"/>
   <frame tileid="88" duration="500"/>
  </animation>
 </tile>
 <tile id="89">
  <animation>
   <frame tileid="89" duration="500"/>
   <frame tileid="90" duration="500"/>
  </animation>
 </tile>
 <tile id="91">
  <animation>
   <frame tileid="91" duration="500"/>
   <frame tileid="92" duration="500"/>
  </animation>
 </tile>
 <tile id="93">
  <animation>
   <frame tileid="93" duration="500"/>
   <frame tileid="94" duration="500"/>
  </animation>
 </tile>
 <tile id="95">
  <animation>
   <frame tileid="95" duration="500"/>
   <frame tileid="96" duration="500"/>
  </animation>
 </tile>
 <tile id="106" type="wall"/>
 <tile id="107" type="wall"/>
 <tile id="108" type="wall"/>
 <tile id="109" type="wall"/>
 <tile id="110" type="wall"/>
 <tile id="111" type="wall"/>
 <tile id="112" type="wall"/>
 <tile id="113" type="wall"/>
 <tile id="114" type="wall"/>
 <tile id="115" type="wall"/>
 <tile id="116" type="wall"/>
 <tile id="117" type="wall"/>
 <tile id="118" type="wall"/>
 <tile id="119" type="wall"/>
 <tile id="120" type="wall"/>
 <tile id="121" type="wall"/>
 <tile id="157" type="wall"/>
 <tile id="158" type="wall"/>
 <tile id="159" type="wall"/>
 <tile id="161" type="wall"/>
 <tile id="162" type="wall"/>
 <tile id="163" type="wall"/>
 <tile id="164" type="wall"/>
 <tile id="165" type="wall"/>
 <tile id="166" type="wall"/>
 <tile id="167" type="wall"/>
 <tile id="168" type="wall"/>
 <tile id="169" type="wall"/>
 <tile id="170" type="wall"/>
 <tile id="171" type="wall"/>
 <tile id="172" type="wall">
  <animation>
   <frame tileid="172" duration="300"/>
   <frame tileid="173" duration="300"/>
   <frame tileid="174" duration="300"/>
   <frame tileid="173" duration="300"/>
  </animation>
 </tile>
 <tile id="173" type="wall"/>
 <tile id="174" type="wall"/>
 <tile id="175" type="wall">
  <animation>
   <frame tileid="175" duration="300"/>
   <frame tileid="176" duration="300"/>
   <frame tileid="177" duration="300"/>
   <frame tileid="176" duration="300"/>
  </animation>
 </tile>
 <tile id="176" type="wall"/>
 <tile id="177" type="wall"/>
 <tile id="178" type="wall"/>
 <tile id="179" type="wall">
  <animation>
   <frame tileid="179" duration="300"/>
   <frame tileid="180" duration="300"/>
   <frame tileid="181" duration="300"/>
   <frame tileid="180" duration="300"/>
  </animation>
 </tile>
 <tile id="180" type="wall"/>
 <tile id="181" type="wall"/>
 <tile id="182" type="wall">
  <animation>
   <frame tileid="184" duration="300"/>
   <frame tileid="183" duration="300"/>
   <frame tileid="182" duration="300"/>
   <frame tileid="183" duration="300"/>
  </animation>
 </tile>
 <tile id="183" type="wall"/>
 <tile id="184" type="wall"/>
 <tile id="185" type="wall"/>
 <tile id="186" type="wall">
  <animation>
   <frame tileid="186" duration="300"/>
   <frame tileid="187" duration="300"/>
   <frame tileid="188" duration="300"/>
   <frame tileid="187" duration="300"/>
  </animation>
 </tile>
 <tile id="187" type="wall"/>
 <tile id="188" type="wall"/>
 <tile id="189" type="wall"/>
 <tile id="190" type="wall">
  <animation>
   <frame tileid="190" duration="300"/>
   <frame tileid="191" duration="300"/>
   <frame tileid="192" duration="300"/>
   <frame tileid="191" duration="300"/>
  </animation>
 </tile>
 <tile id="191" type="wall"/>
 <tile id="192" type="wall"/>
 <tile id="193" type="wall">
  <animation>
   <frame tileid="193" duration="300"/>
   <frame tileid="194" duration="300"/>
   <frame tileid="195" duration="300"/>
   <frame tileid="194" duration="300"/>
  </animation>
 </tile>
 <tile id="194" type="wall"/>
 <tile id="195" type="wall"/>
 <tile id="196" type="wall">
  <animation>
   <frame tileid="198" duration="300"/>
   <frame tileid="197" duration="300"/>
   <frame tileid="196" duration="300"/>
   <frame tileid="197" duration="300"/>
  </animation>
 </tile>
 <tile id="197" type="wall"/>
 <tile id="198" type="wall"/>
 <tile id="199" type="wall"/>
 <tile id="200" type="wall">
  <animation>
   <frame tileid="200" duration="300"/>
   <frame tileid="201" duration="300"/>
   <frame tileid="202" duration="300"/>
   <frame tileid="201" duration="300"/>
  </animation>
 </tile>
 <tile id="201" type="wall"/>
 <tile id="202" type="wall"/>
 <tile id="203" type="wall">
  <animation>
   <frame tileid="203" duration="300"/>
   <frame tileid="204" duration="300"/>
   <frame tileid="205" duration="300"/>
   <frame tileid="204" duration="300"/>
  </animation>
 </tile>
 <tile id="204" type="wall"/>
 <tile id="205" type="wall"/>
 <tile id="206" type="wall">
  <animation>
   <frame tileid="206" duration="300"/>
   <frame tileid="207" duration="300"/>
   <frame tileid="208" duration="300"/>
   <frame tileid="207" duration="300"/>
  </animation>
 </tile>
 <tile id="207" type="wall"/>
 <tile id="208" type="wall"/>
 <tile id="209" type="wall">
  <animation>
   <frame tileid="209" duration="300"/>
   <frame tileid="210" duration="300"/>
   <frame tileid="211" duration="300"/>
   <frame tileid="210" duration="300"/>
  </animation>
 </tile>
 <tile id="210" type="wall"/>
 <tile id="211" type="wall"/>
 <tile id="212" type="wall"/>
 <tile id="213" type="wall"/>
 <tile id="214" type="wall">
  <animation>
   <frame tileid="214" duration="300"/>
   <frame tileid="215" duration="300"/>
   <frame tileid="216" duration="300"/>
   <frame tileid="215" duration="300"/>
  </animation>
 </tile>
 <tile id="215" type="wall"/>
 <tile id="216" type="wall"/>
 <tile id="217" type="wall">
  <animation>
   <frame tileid="219" duration="300"/>
   <frame tileid="218" duration="300"/>
   <frame tileid="217" duration="300"/>
   <frame tileid="218" duration="300"/>
  </animation>
 </tile>
 <tile id="218" type="wall"/>
 <tile id="219" type="wall"/>
 <tile id="220" type="wall">
  <animation>
   <frame tileid="222" duration="300"/>
   <frame tileid="221" duration="300"/>
   <frame tileid="220" duration="300"/>
   <frame tileid="221" duration="300"/>
  </animation>
 </tile>
 <tile id="221" type="wall"/>
 <tile id="222" type="wall"/>
 <tile id="223" type="wall"/>
 <tile id="224" type="wall">
  <animation>
   <frame tileid="226" duration="300"/>
   <frame tileid="225" duration="300"/>
   <frame tileid="224" duration="300"/>
   <frame tileid="225" duration="300"/>
  </animation>
 </tile>
 <tile id="225" type="wall"/>
 <tile id="226" type="wall"/>
 <tile id="227" type="wall">
  <animation>
   <frame tileid="227" duration="300"/>
   <frame tileid="228" duration="300"/>
   <frame tileid="229" duration="300"/>
   <frame tileid="228" duration="300"/>
  </animation>
 </tile>
 <tile id="228" type="wall"/>
 <tile id="229" type="wall"/>
 <tile id="230" type="wall">
  <animation>
   <frame tileid="232" duration="300"/>
   <frame tileid="231" duration="300"/>
   <frame tileid="230" duration="300"/>
   <frame tileid="231" duration="300"/>
  </animation>
 </tile>
 <tile id="231" type="wall"/>
 <tile id="232" type="wall"/>
 <tile id="233" type="wall">
  <animation>
   <frame tileid="235" duration="300"/>
   <frame tileid="234" duration="300"/>
   <frame tileid="233" duration="300"/>
   <frame tileid="234" duration="300"/>
  </animation>
 </tile>
 <tile id="234" type="wall"/>
 <tile id="235" type="wall"/>
 <tile id="236" type="wall"/>
 <tile id="237" type="wall">
  <animation>
   <frame tileid="239" duration="300"/>
   <frame tileid="238" duration="300"/>
   <frame tileid="237" duration="300"/>
   <frame tileid="238" duration="300"/>
  </animation>
 </tile>
 <tile id="238" type="wall"/>
 <tile id="239" type="wall"/>
 <tile id="240" type="wall">
  <animation>
   <frame tileid="240" duration="300"/>
   <frame tileid="241" duration="300"/>
   <frame tileid="242" duration="300"/>
   <frame tileid="241" duration="300"/>
  </animation>
 </tile>
 <tile id="241" type="wall"/>
 <tile id="242" type="wall"/>
 <tile id="243" type="wall">
  <animation>
   <frame tileid="245" duration="300"/>
   <frame tileid="244" duration="300"/>
   <frame tileid="243" duration="300"/>
   <frame tileid="244" duration="300"/>
  </animation>
 </tile>
 <tile id="244" type="wall"/>
 <tile id="245" type="wall"/>
 <tile id="246" type="wall"/>
 <tile id="247" type="wall">
  <animation>
   <frame tileid="249" duration="300"/>
   <frame tileid="248" duration="300"/>
   <frame tileid="247" duration="300"/>
   <frame tileid="248" duration="300"/>
  </animation>
 </tile>
 <tile id="248" type="wall"/>
 <tile id="249" type="wall"/>
 <tile id="250" type="wall">
  <animation>
   <frame tileid="252" duration="300"/>
   <frame tileid="251" duration="300"/>
   <frame tileid="250" duration="300"/>
   <frame tileid="251" duration="300"/>
  </animation>
 </tile>
 <tile id="251" type="wall"/>
 <tile id="252" type="wall"/>
 <tile id="253" type="wall">
  <animation>
   <frame tileid="253" duration="300"/>
   <frame tileid="254" duration="300"/>
   <frame tileid="255" duration="300"/>
   <frame tileid="254" duration="300"/>
  </animation>
 </tile>
 <tile id="254" type="wall"/>
 <tile id="255" type="wall"/>
 <tile id="256" type="wall">
  <animation>
   <frame tileid="256" duration="300"/>
   <frame tileid="257" duration="300"/>
   <frame tileid="258" duration="300"/>
   <frame tileid="257" duration="300"/>
  </animation>
 </tile>
 <tile id="257" type="wall"/>
 <tile id="258" type="wall"/>
 <tile id="259" type="wall">
  <animation>
   <frame tileid="261" duration="300"/>
   <frame tileid="260" duration="300"/>
   <frame tileid="259" duration="300"/>
   <frame tileid="260" duration="300"/>
  </animation>
 </tile>
 <tile id="260" type="wall"/>
 <tile id="261" type="wall"/>
 <tile id="262" type="wall">
  <animation>
   <frame tileid="262" duration="300"/>
   <frame tileid="263" duration="300"/>
   <frame tileid="264" duration="300"/>
   <frame tileid="263" duration="300"/>
  </animation>
 </tile>
 <tile id="263" type="wall"/>
 <tile id="264" type="wall"/>
 <tile id="265" type="wall"/>
 <tile id="266" type="wall">
  <animation>
   <frame tileid="266" duration="300"/>
   <frame tileid="267" duration="300"/>
   <frame tileid="268" duration="300"/>
   <frame tileid="267" duration="300"/>
  </animation>
 </tile>
 <tile id="267" type="wall"/>
 <tile id="268" type="wall"/>
 <tile id="269" type="wall">
  <animation>
   <frame tileid="269" duration="300"/>
   <frame tileid="270" duration="300"/>
   <frame tileid="271" duration="300"/>
   <frame tileid="270" duration="300"/>
  </animation>
 </tile>
 <tile id="270" type="wall"/>
 <tile id="271" type="wall"/>
 <tile id="272" type="wall">
  <animation>
   <frame tileid="274" duration="300"/>
   <frame tileid="273" duration="300"/>
   <frame tileid="272" duration="300"/>
   <frame tileid="273" duration="300"/>
  </animation>
 </tile>
 <tile id="273" type="wall"/>
 <tile id="274" type="wall"/>
 <tile id="275" type="wall">
  <animation>
   <frame tileid="277" duration="300"/>
   <frame tileid="276" duration="300"/>
   <frame tileid="275" duration="300"/>
   <frame tileid="276" duration="300"/>
  </animation>
 </tile>
 <tile id="276" type="wall"/>
 <tile id="277" type="wall"/>
 <tile id="278" type="wall"/>
 <tile id="279" type="wall"/>
 <tile id="280" type="wall">
  <animation>
   <frame tileid="280" duration="300"/>
   <frame tileid="281" duration="300"/>
   <frame tileid="282" duration="300"/>
   <frame tileid="281" duration="300"/>
  </animation>
 </tile>
 <tile id="281" type="wall"/>
 <tile id="282" type="wall"/>
 <tile id="283" type="wall">
  <animation>
   <frame tileid="285" duration="300"/>
   <frame tileid="284" duration="300"/>
   <frame tileid="283" duration="300"/>
   <frame tileid="284" duration="300"/>
  </animation>
 </tile>
 <tile id="284" type="wall"/>
 <tile id="285" type="wall"/>
 <tile id="286" type="wall">
  <animation>
   <frame tileid="286" duration="300"/>
   <frame tileid="287" duration="300"/>
   <frame tileid="288" duration="300"/>
   <frame tileid="287" duration="300"/>
  </animation>
 </tile>
 <tile id="287" type="wall"/>
 <tile id="288" type="wall"/>
 <tile id="289" type="wall">
  <animation>
   <frame tileid="289" duration="300"/>
   <frame tileid="290" duration="300"/>
   <frame tileid="291" duration="300"/>
   <frame tileid="290" duration="300"/>
  </animation>
 </tile>
 <tile id="290" type="wall"/>
 <tile id="291" type="wall"/>
 <tile id="292" type="bramble"/>
 <tile id="293" type="door"/>
 <tile id="294" type="door"/>
 <tile id="295" type="door"/>
</tileset>
