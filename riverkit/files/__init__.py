"""River, party and monster files: read as people type them, and written whole or not at all."""

FORMAT = 1
TOP_KEYS = ("format", "title", "seed", "deadline", "fight_minutes", "river", "hamlet", "town", "hook")
