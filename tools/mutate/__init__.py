"""`./dev mutate`, which docs/proofs.md describes."""
