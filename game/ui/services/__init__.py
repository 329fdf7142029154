"""The app offers these to every screen: meanings, sound, notices and exports."""
