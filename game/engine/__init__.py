"""The compiled searches. Importing a kernel loads numba, so only workers do it."""
