"""Building, previewing, printing and saving reports, and exporting spreadsheets."""
