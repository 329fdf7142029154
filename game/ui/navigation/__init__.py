"""Navigation reads the address, and puts the screen that it names on the stage."""
