"""Classic: ten floors straight down, with its own relics, camp and records."""
