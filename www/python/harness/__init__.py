"""Runs a pupil's program inside Pyodide, and tells the page what it did. main.py is the way in."""
