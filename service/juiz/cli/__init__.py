"""The command-line door. Commands import what they need when they run, to start fast."""
