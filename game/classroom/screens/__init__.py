"""These screens are the pupil's test, and the teacher's tables, scanner and printouts."""
