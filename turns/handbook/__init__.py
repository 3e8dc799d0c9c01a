"""The player rules, with each campaign's own figures."""
