<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tiles" tilewidth="16" tileheight="16" tilecount="7" columns="7">
 <image source="tiles.png" width="112" height="16"/>
 <tile id="0" type="cherry"/>
 <tile id="1" type="pear"/>
 <tile id="2" type="plum"/>
 <tile id="3" type="quince"/>
 <tile id="5" type="pop"/>
 <tile id="6" type="empty"/>
</tileset>
