<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="terrain" tilewidth="16" tileheight="16" tilecount="48" columns="8">
 <image source="terrain.png" width="128" height="96"/>
 <tile id="0" type="slope_up"/>
 <tile id="1" type="slope_down"/>
 <tile id="2" type="ramp_up_low"/>
 <tile id="3" type="ramp_up_high"/>
 <tile id="4" type="ramp_down_high"/>
 <tile id="5" type="ramp_down_low"/>
 <tile id="6" type="ladder"/>
 <tile id="7" type="door"/>
 <tile id="8" type="solid"/>
 <tile id="9" type="solid"/>
 <tile id="10" type="solid"/>
 <tile id="11" type="solid"/>
 <tile id="12" type="solid"/>
 <tile id="13" type="solid"/>
 <tile id="14" type="ladder"/>
 <tile id="15" type="door"/>
 <tile id="16" type="water">
  <animation>
   <frame tileid="16" duration="167"/>
   <frame tileid="17" duration="167"/>
   <frame tileid="18" duration="167"/>
   <frame tileid="19" duration="167"/>
  </animation>
 </tile>
 <tile id="20" type="water"/>
 <tile id="21" type="ice"/>
 <tile id="22" type="crumbling"/>
 <tile id="24" type="conveyor_left">
  <animation>
   <frame tileid="24" duration="67"/>
   <frame tileid="25" duration="67"/>
   <frame tileid="26" duration="67"/>
   <frame tileid="27" duration="67"/>
  </animation>
 </tile>
 <tile id="28" type="conveyor_right">
  <animation>
   <frame tileid="28" duration="67"/>
   <frame tileid="29" duration="67"/>
   <frame tileid="30" duration="67"/>
   <frame tileid="31" duration="67"/>
  </animation>
 </tile>
 <tile id="32" type="on_block"/>
 <tile id="33" type="off_block"/>
 <tile id="40" type="water">
  <animation>
   <frame tileid="40" duration="167"/>
   <frame tileid="41" duration="167"/>
   <frame tileid="42" duration="167"/>
   <frame tileid="43" duration="167"/>
  </animation>
 </tile>
 <tile id="44" type="water"/>
</tileset>
