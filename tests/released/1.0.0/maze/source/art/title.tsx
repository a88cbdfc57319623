<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="title" tilewidth="8" tileheight="8" tilecount="176" columns="16">
 <image source="title.png" width="128" height="88"/>
</tileset>
