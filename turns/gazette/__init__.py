"""What is read of a month: the paper, the press, reports and lives."""
