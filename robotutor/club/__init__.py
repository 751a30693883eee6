"""What a teacher does with the book: build it, serve it, print it."""
