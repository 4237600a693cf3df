"""Draws random scenes of sorting games, with their labels. scene.py is the way in."""
