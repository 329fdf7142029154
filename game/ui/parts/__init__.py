"""These are the pieces of a page that need no app: a view, dialogs, effects and announcements."""
