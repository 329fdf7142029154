"""The screens of a party, which all have one address."""
