<?xml version="1.0" encoding="UTF-8"?>
<objecttypes>
 <objecttype name="cherry" color="#1c60ea" />
 <objecttype name="empty" color="#1c60ea" />
 <objecttype name="pear" color="#1c60ea" />
 <objecttype name="plum" color="#1c60ea" />
 <objecttype name="pop" color="#1c60ea" />
 <objecttype name="quince" color="#1c60ea" />
</objecttypes>
