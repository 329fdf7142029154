"""The screens that only Classic has."""
