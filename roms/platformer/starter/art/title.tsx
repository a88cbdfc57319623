<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="title" tilewidth="16" tileheight="16" tilecount="48" columns="16">
 <image source="title.png" width="256" height="48"/>
 <tile id="32">
  <animation>
   <frame tileid="32" duration="200"/>
   <frame tileid="46" duration="200"/>
  </animation>
 </tile>
 <tile id="33">
  <animation>
   <frame tileid="33" duration="533"/>
   <frame tileid="47" duration="533"/>
  </animation>
 </tile>
</tileset>
