"""What is looked for in a deck: one module for each family of findings."""
