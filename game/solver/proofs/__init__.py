"""Finds proofs that a person can follow, and names their patterns."""
