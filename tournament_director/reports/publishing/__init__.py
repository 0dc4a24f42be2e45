"""An event or a season for people outside the room: as one web page, and as a text for a chat."""
