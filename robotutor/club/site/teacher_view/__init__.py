"""The pages of the teacher's view and of the projector, which web/src/teacher/ brings to life."""
