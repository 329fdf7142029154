"""The battle that every rulebook shares. It meets Classic or Expedition only as a `Rulebook`."""
