"""The games. A door opens a `table.Table` and knows no rule."""
