"""Getting an event's results or a season's table out of the app: to the club's site, a chat, paper or a spreadsheet."""
