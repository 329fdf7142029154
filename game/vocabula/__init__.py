"""Vocabula: a calm letter dial that teaches words."""
