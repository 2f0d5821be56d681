from sessions import shared_set_up  # noqa: F401
