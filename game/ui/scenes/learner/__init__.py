"""The Learner's memory and its lessons."""
