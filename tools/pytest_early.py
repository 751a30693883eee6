"""A plugin that pytest loads before nbval, and so before any conftest.py."""

from robotutor.club.quick_jsonschema import skip_iri_grammar

skip_iri_grammar()
