<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="title" tilewidth="16" tileheight="16" tilecount="240" columns="16">
 <image source="title.png" width="256" height="240"/>
</tileset>
