"""The web server. It gives `nohara.live` a database, a clock and processes, and speaks HTTP."""
