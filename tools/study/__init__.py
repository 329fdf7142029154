"""What the build works out for Study, and a simulated learner who measures it."""
