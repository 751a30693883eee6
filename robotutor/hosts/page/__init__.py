"""The Python side of a page of the book: frames as HTML, and what runs in its worker."""
