"""Moving a campaign in and out: a roster of characters as a spreadsheet, or all of it as an archive."""
