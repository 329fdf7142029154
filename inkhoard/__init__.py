"""Serves or exports the built site. The one package that the wheel installs."""
