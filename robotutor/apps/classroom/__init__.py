"""What a teacher learns from the progress files of a whole club."""
