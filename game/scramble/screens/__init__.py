"""The screens of Scramble."""
