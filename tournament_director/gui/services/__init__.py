"""What runs beside an open event and outlives its pages: phones, sound, staying awake, and the directory."""
