"""The RoboQuest course: its playfield, toys, chapters, misreadings and puzzle makers."""
