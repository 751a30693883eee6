"""One module for each chapter of the RoboQuest course."""
