"""Commands for those who work on robotutor. None is installed with the package."""
