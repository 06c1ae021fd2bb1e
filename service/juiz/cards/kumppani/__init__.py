"""The cards of Kumppani: what one holds, how a sheet of them is read, and their checks."""
