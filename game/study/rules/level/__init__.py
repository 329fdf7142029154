"""The level check estimates a learner's vocabulary, and says where they might begin."""
