"""The screens that only an Expedition has."""
