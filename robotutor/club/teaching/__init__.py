"""The pages for teachers: a plan and an answer key for each meeting of a club."""
