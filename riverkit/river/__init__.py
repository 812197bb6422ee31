"""A day's run: a river rolled, judged, described and played through."""
