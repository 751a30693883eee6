"""Fetch and bundle what the book's pages load, into robotutor/hosts/assets."""
