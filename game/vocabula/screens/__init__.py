"""The screens of Vocabula."""
